export type { Change, Repository } from "../context/repository.js";
