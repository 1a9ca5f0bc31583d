export { buildWorkers as setup } from "../../scripts/support/assets";
