import { common } from "./common.ts";
import { count } from "./count.ts";
import { errors } from "./errors.ts";

export default { ...common, count, errors };
