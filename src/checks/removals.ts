export * from "../context/steps.js";
