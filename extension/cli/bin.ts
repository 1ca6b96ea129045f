#!/usr/bin/env node
import { startCommand } from "./code-cache";

startCommand(__dirname);
