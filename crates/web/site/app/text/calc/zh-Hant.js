export default {
  unreachable: "網站有一部分無法載入，請檢查網路連線後再試一次",
  "calculator.busy": "計算中…",
  "calculator.working": "計算過程",
  "calculator.too_long": "計算過程太長，無法顯示。",
  "calculator.true": "成立",
  "calculator.false": "不成立",
  "calculator.idle": "一邊輸入，一邊顯示結果和計算過程。",
};
