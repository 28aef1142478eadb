export default {
  unreachable: "part of the site could not be loaded; check your connection and try again",
  "calculator.busy": "Working it out…",
  "calculator.working": "Working",
  "calculator.too_long": "The working is too long to show.",
  "calculator.true": "True",
  "calculator.false": "False",
  "calculator.idle": "The result appears as you type, with its working.",
};
