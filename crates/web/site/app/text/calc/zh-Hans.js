export default {
  unreachable: "网站的一部分没能加载，请检查网络后重试",
  "calculator.busy": "正在计算…",
  "calculator.working": "计算过程",
  "calculator.too_long": "计算过程太长，无法显示。",
  "calculator.true": "成立",
  "calculator.false": "不成立",
  "calculator.idle": "边输入边显示结果和计算过程。",
};
