"""Imports the user's files from source, since bytecode can be stale after two saves in one second."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from types import CodeType, ModuleType

from .seeds import seed_numpy

LIBRARIES = [os.path.dirname(os.__file__) + os.sep]


class UserLoader(SourceFileLoader):
    compiled: dict[str, CodeType] = {}

    def get_code(self, fullname: str) -> CodeType:
        if self.path not in self.compiled:
            self.compiled[self.path] = self.source_to_code(self.get_data(self.path), self.path)
        return self.compiled[self.path]


class SeedingLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        seed_numpy()


class Modules:
    def __init__(self, path: str, loaded: Callable[[str], None]) -> None:
        self.path = path
        self.files = {path}
        self._names: set[str] = set()
        self._loaded = loaded
        sys.argv[:] = [path]
        sys.path.insert(0, os.path.dirname(path))
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)

    def load(self) -> ModuleType:
        """Afresh, so that no run meets the globals of the one before."""
        while self._names:
            sys.modules.pop(self._names.pop(), None)
        name = os.path.splitext(os.path.basename(self.path))[0]
        if name in sys.modules or "." in name:
            name = "__program__"
        self._names.add(name)
        spec = spec_from_file_location(name, self.path, loader=UserLoader(name, self.path))
        assert spec and spec.loader
        module = sys.modules[name] = module_from_spec(spec)
        spec.loader.exec_module(module)
        return module

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path, target)
        if spec is None or spec.origin is None or not isinstance(spec.loader, SourceFileLoader):
            return spec
        if name == "numpy.random":
            spec.loader = SeedingLoader(name, spec.origin)
        elif not _is_library(spec.origin):
            spec.loader = UserLoader(name, spec.origin)
            self._names.add(name)
            self.files.add(spec.origin)
            self._loaded(spec.origin)
        return spec


def _is_library(file: str) -> bool:
    return file.startswith(tuple(LIBRARIES)) or not {"site-packages", "dist-packages"}.isdisjoint(file.split(os.sep))
