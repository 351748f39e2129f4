import js from "@eslint/js";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import lingui from "eslint-plugin-lingui";
import hooks from "eslint-plugin-react-hooks";
import ts from "typescript-eslint";

const extensions = [".ts", ".tsx"];
const GENERATED = "src/api/schema.generated.ts";

const noCycles = {
  plugins: { "import-x": importX },
  settings: {
    "import-x/extensions": extensions,
    "import-x/ignore": [GENERATED],
    "import-x/resolver-next": [createNodeResolver({ extensions })],
  },
  rules: { "import-x/no-cycle": ["error", { includeTypes: true, ignoreExternal: true }] },
};

// One lowercase word is taken for an id, except in the places where it would be read.
const READ = "/^(label|hint|title|placeholder|aria-label|submit|done|question|detail|yes|note)$/";
const SHOWN = `:matches(JSXAttribute[name.name=${READ}], JSXElement, JSXFragment)`;
const WORD = "Literal[value=/^[a-z]+$/]";
const CHOICE = ":matches(ConditionalExpression, LogicalExpression)";
const NOT_PROSE = [
  "TaggedTemplateExpression",
  "CallExpression[callee.name=/^(plural|verbatim)$/]",
  "JSXAttribute[name.name=className]",
  "TemplateLiteral[quasis.0.value.raw=/^(rotate|translate)/]",
];
const loneWords = [
  "JSXText[value=/^\\s*[a-z]+\\s*$/]:not(JSXElement[openingElement.name.name=Trans] *)",
  `JSXAttribute[name.name=${READ}] > ${WORD}`,
  `${SHOWN} > JSXExpressionContainer > ${WORD}`,
  `${SHOWN} > JSXExpressionContainer > ${CHOICE} > ${WORD}`,
  `TemplateElement[value.raw=/ [a-z]{2}|[a-z]{2} /]:not(:matches(${NOT_PROSE}) *)`,
].map((selector) => ({ selector, message: "Wrap it with t``." }));

const everyWordInTheCatalog = {
  files: ["src/**/*.{ts,tsx}"],
  ignores: ["**/*.test.ts"],
  extends: [lingui.configs["flat/recommended"]],
  rules: {
    "lingui/no-expression-in-message": "error",
    "lingui/no-unlocalized-strings": [
      "error",
      {
        ignore: [
          "^(?![A-Z])\\S+$", // ids, paths and keys
          "^[A-Z][\\d,]*$", // a lone capital, such as a reach or a key
          "^M[-\\d\\s.a-zA-Z]*\\d[-\\d\\s.a-zA-Z]*$|^M\\s*[HZ]$", // SVG paths
          "^\\.\\w|\\[type=|^(rotate|translate|color-mix)\\(|^\\(prefers-", // CSS
          "^Fleshwound$",
        ],
        ignoreNames: ["className"],
        ignoreFunctions: [
          "verbatim",
          "*.headers.get",
          "*.headers.set",
          "**.{closest,matches,querySelector,querySelectorAll}",
        ],
      },
    ],
    "no-restricted-syntax": ["error", ...loneWords],
  },
};

export default ts.config(
  { ignores: [GENERATED] },
  js.configs.recommended,
  ts.configs.strict,
  hooks.configs.flat.recommended,
  noCycles,
  everyWordInTheCatalog,
);
