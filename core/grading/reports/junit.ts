// JUnit's XML, which tells a failure from an error as the grader does.
import type { Grade, TestResult, TestStatus } from "../result";
import { accountOf, storable } from "./account";

const ELEMENTS = { failed: "failure", errored: "error", unchecked: "skipped" };

export function junitReport({ title, tests }: Grade): string {
  const count = (wanted: TestStatus): number => tests.filter(({ status }) => status === wanted).length;
  const counts = {
    tests: tests.length,
    failures: count("failed"),
    errors: count("errored"),
    skipped: count("unchecked"),
  };
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    "<testsuites>",
    `  <testsuite ${attributes({ name: title, ...counts })}>`,
    ...tests.flatMap((test) => testCase(test, title)).map((line) => `    ${line}`),
    "  </testsuite>",
    "</testsuites>",
  ].join("\n");
}

function testCase(test: TestResult, classname: string): string[] {
  const { name, status, message, score, points } = test;
  const properties = Object.entries({ score, points }).map(
    ([name, value]) => `<property ${attributes({ name, value })}/>`,
  );
  const element = status === "passed" ? undefined : ELEMENTS[status];
  return [
    `<testcase ${attributes({ name, classname })}>`,
    `  <properties>${properties.join("")}</properties>`,
    ...(element ? [`  <${element} ${attributes({ message })}>${asText(accountOf(test).join("\n"))}</${element}>`] : []),
    "</testcase>",
  ];
}

function attributes(values: Record<string, string | number>): string {
  return Object.entries(values)
    .map(([name, value]) => `${name}="${asText(String(value))}"`)
    .join(" ");
}

function asText(text: string): string {
  return storable(text).replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
