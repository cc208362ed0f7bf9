export * from "../context/repository.js";
