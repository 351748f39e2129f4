// `vite.config.ts` has every element made here, so that no text is drawn reversed. The data stay
// as they were typed, since commands send some names back.
import * as react from "react/jsx-runtime";
import { unreversed } from "./unreversed";

export { Fragment } from "react/jsx-runtime";

function shown(child: unknown): unknown {
  if (Array.isArray(child)) return child.map(shown);
  return typeof child === "string" ? unreversed(child) : child;
}

function showing(make: typeof react.jsx): typeof react.jsx {
  return (type, given, key) => {
    const props = given as { children?: unknown };
    return make(type, props.children ? { ...props, children: shown(props.children) } : props, key);
  };
}

export const jsx = showing(react.jsx);
export const jsxs = showing(react.jsxs);
