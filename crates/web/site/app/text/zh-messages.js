// Rust's errors, verdicts, hints and reasons in Simplified Chinese, keyed by topic and stable code.
// make24-api supplies the arguments; one that is a list has an item to a line.

/** @type {Record<string, string>} */
const OPERATIONS = {
  power: "乘方",
  root: "开方",
  factorial: "阶乘",
  floor_division: "向下取整的除法",
  remainder: "取余或百分号",
};

/** @type {Record<string, string>} */
const OPERATORS = { "+": "加法", "-": "减法", "*": "乘法", "/": "除法" };

/** @type {Record<string, string>} */
const CARD_ADVICE = {
  none: "请写一个数，或 A、T、J、Q、K",
  spaces: "牌与牌之间请用空格隔开",
  point: "小数请用小数点，牌与牌之间请用空格隔开",
};

/** @param {Record<string, string>} bounds */
const searched = ({ digits, roots, factorial }) => `数值不超过 ${digits} 位，只开平方且连续不超过 ${roots} 次，阶乘不超过 ${factorial}!`;

/** @type {Record<string, string | ((args: Record<string, string>) => string)>} */
export default {
  // Numbers
  "error.empty": "还没有输入内容",
  "error.too_long": "输入的内容不能超过 {limit} KiB",
  "error.unexpected_character": "这里不能出现“{found}”",
  "error.missing_digits": "这个数还没写完",
  "error.zero_denominator": "分母不能是 0",
  "error.improper_fraction": "带分数的分数部分必须小于 1",
  "error.incomplete_mixed": "“&”后面要跟一个分数，例如 1&2|3",
  "error.period_length": "“#”后面要写明小数点后有几位循环，例如 0.16#1",
  "error.incomplete_period": "循环节要写在括号里，例如 0.1(6)",
  "error.ellipsis": "省略号看不出哪几位在循环",

  // Expressions
  "error.too_deep": "括号最多只能嵌套 {limit} 层",
  "error.unknown_word": "“{found}”既不是数也不是运算符",
  "error.missing_operand": "这里少了一个数",
  "error.missing_operator": "两个数之间少了运算符",
  "error.unclosed_bracket": "“{found}”缺少对应的右括号",
  "error.unopened_bracket": "“{found}”缺少对应的左括号",
  "error.mismatched_bracket": "“{open}”和“{close}”不配对",
  "error.incomplete_frac": "\\frac 需要分子和分母两部分",
  "error.ambiguous_division": "这里先除还是先乘有歧义，请加上括号或乘号",
  "error.ambiguous_divisor": "“2 除 8”是 8 ÷ 2，容易看反：请把被除数写在前面，用“除以”或“÷”",
  "error.unsupported_operation": ({ operation }) =>
    `不能使用${OPERATIONS[operation]}${["floor_division", "remainder"].includes(operation) ? "" : "，只能用加、减、乘、除"}`,
  "error.unexpected_relation": "这里只需要一个算式，不需要等号或不等号",
  "error.division_by_zero": "0 不能作除数",
  "error.ambiguous_power": "指数到哪里结束有歧义，请加上括号",
  "error.ambiguous_root": "先开方还是先算阶乘有歧义，请加上括号",
  "error.too_large": "要精确算出这个结果，需要超过 {digits} 位数字",
  "error.root_too_deep": "根指数必须小于 2^63，且不能有大于 997 的质因数",
  "error.not_real": "负数不能开平方，也不能开其他偶次方",
  "error.no_factorial": "只有非负整数才有阶乘",
  "error.irrational_sum": "这个和无法保持精确：只有同类根式才能相加，例如 √2 + √8",
  "error.irrational_exponent": "指数必须是整数或分数，不能是根式",
  "note.not_equal": "“{source}”按“不等于”理解；如果是阶乘，请在等号前加一个空格",
  "note.repeating_decimal": "“{source}”按循环小数理解，等于 {value}，而不是乘积",
  "note.mixed_number": "“{source}”按带分数理解，等于 {value}",
  "note.two_divisions": "“{source}”按连续两次除法理解；要除以分数，请写成 {other}",

  // Answers
  "error.separate_steps": "请把各步合成一个算式",
  "error.forbidden_operator": ({ operator }) =>
    operator in OPERATORS ? `本局不能用${OPERATORS[operator]}` : `不能使用“${operator}”，只能用加、减、乘、除`,
  "error.forbidden_sign": "加号和减号要写在两个数之间；只有本来就是负数的牌才能带负号",
  "error.number_not_dealt": "这手牌里没有 {value}",
  "error.joined_cards": "不能把牌拼成 {value}，牌与牌之间要有运算符",
  "error.split_fraction": "除以 {value} 这张牌时，要给它加上括号",
  "error.card_overused": "{value} 只能用 {count} 次",
  "error.card_unused": ({ cards }) => `每张牌都要用上：还剩 ${cards.replaceAll("\n", "、")}`,
  "error.fraction_step": "每一步的结果都必须是整数，但 {step}",
  "error.negative_step": "每一步的结果都不能小于 0，但 {step}",
  "error.rounded_step": "这一步的结果是近似值，请写出准确值 {value}",
  "error.not_on_table": ({ value, cards }) => `桌上没有可用的 ${value}：剩下的是 ${cards.replaceAll("\n", "、")}`,
  "error.wrong_left": ({ cards }) => `剩下的数写错了：应该是 ${cards.replaceAll("\n", "、")}`,
  "error.solution_exists": "这道题有解",
  "error.unproved_claim": "搜索没能判断是否有解",
  "error.forbidden_decimal": "本局不能使用小数点",
  "error.leading_zero": "拼成的数不能以 0 开头",
  "error.false_denial": "这一步的结果正是 {value}",
  "error.irrational_step": "{value} 不是分数：请把这一步和下一步合起来写",
  "error.too_many_steps": "步骤太多，无法继续",
  "error.out_of_order": "请按发牌顺序使用：{value} 不能放在这里",
  "error.wrong_value": "结果是 {value}，不是 {target}",
  "error.false_equation": "等号两边不相等：一边是 {value}，另一边是 {claimed}",

  // Moves
  "error.no_such_pile": "请从桌上选两个不同的数",
  "error.nothing_to_undo": "没有可以撤销的步骤",
  "error.no_hints_left": "提示次数用完了，连胜可以赢得更多提示",
  "error.round_over": "这一局已经结束",
  "error.name_taken": "请换一个还没有人用的名字",

  // Puzzles and searches
  "error.no_cards": "至少需要一张牌",
  "error.too_many_cards": "一手牌最多 {limit} 张",
  "error.bad_card": ({ found, advice }) => `“${found}”不是一张牌：${CARD_ADVICE[advice ?? "none"]}`,
  "note.joined_cards": "{value} 是一张牌；如果是几张牌，请用空格隔开",
  "error.missing_target": "这种玩法没有固定的目标，请给出一个",
  "error.bad_range": "这个范围是空的，或者太大了",
  "error.bad_level": "提示的级别只能是 1、2、3 或 4",
  "error.house_rules": "使用附加规则时只能寻找一种解法",
  "error.search_bounds": (bounds) => `没有找到解，但解可能在搜索范围之外：${searched(bounds)}`,
  "note.search_bounds": (bounds) => `搜索范围之外可能还有更多：${searched(bounds)}`,
  "error.time_limit": "搜索达到了时间上限",
  "rules.instructions": ({ operators, fractions, negatives, subset }) =>
    `${subset === "true" ? "每张牌最多用一次" : "每张牌都要用一次"}，可以用 ${operators.replaceAll("\n", " ")} 和括号。` +
    (fractions === "true" ? "" : "每一步的结果都必须是整数。") +
    (negatives === "true" ? "" : "每一步的结果都不能小于 0。"),
  "error.no_operators": "请至少选择一种运算",
  "error.cancelled": "搜索在得出结论之前被停止了",
  "error.memory_limit": "搜索达到了内存上限",
  "error.unsupported": "这种算法无法搜索这手牌",

  // Dealing
  "error.bad_size": "这副牌发不出这么多张",
  "error.conflicting_options": "这两个发牌选项不能同时使用",
  "error.bad_dots": "难度只能是 1、2 或 3 个点",
  "error.bad_large_tiles": "发不出这么多个大数",
  "error.empty_range": "这个范围是空的",
  "error.no_pool": "这种玩法没有大数可选",
  "error.too_few_of_size": "这个张数的牌局太少，无法不重复地发牌",
  "error.too_few_of_target": "有的目标数能找到的牌局太少，无法让每个目标数出现得一样多",
  "error.too_many_targets": "目标数太多，无法让每个都出现得一样多",
  "error.empty_side": "划分出的这一部分里没有目标数",
  "error.out_of_turn": "先抢答的人才能出牌",
  "error.bad_share": "无解牌局的比例不能超过 100%",
  "error.bad_date": "没有这个日期，或者这一天还没到",
  "error.no_such_hand": "这副牌里没有符合要求的牌局",
  "error.too_few_hands": "符合要求的牌局太少，无法不重复地发牌",
  "error.not_found": "没有找到符合要求的牌局",

  // Links
  "error.incomplete_link": "链接不完整",
  "error.newer_link": "它来自更新版本的 make24",
  "error.bad_link_field": "其中的“{found}”无法识别",

  // Hints
  "hint.solvable": ({ fraction }) => (fraction === "true" ? "有解，但需要用到分数。" : "有解，而且全程只用整数。"),
  "hint.last_step": "试着凑出 {question}。",
  "hint.first_step": "先算 {step}。",
  "hint.solution": ({ steps, expression }) => `先算 ${steps.replaceAll("\n", "，再算 ")}。写成一个算式：${expression}。`,
  "hint.unsolvable": "这手牌无解。",
  "hint.dead_end": ({ step, count }) =>
    `这条路走不通。请撤销 ${step}${Number(count) > 1 ? ` 以及之后的 ${Number(count) - 1} 步` : ""}。`,
  "hint.solved": "目标已经在桌上了。",

  // Reasons for a rating
  "reason.unsolvable": "没有办法算出目标",
  "reason.solutions": ({ count }) => (count === "1" ? "只有一种解法" : `有 ${count} 种不同的解法`),
  "reason.many_cards": "要组合 {count} 张牌",
  "reason.only_adding": "只用加减就够了",
  "reason.factor_pair": "最后一步可以是熟悉的乘积：{question}",
  "reason.cancelling": "相同的数可以抵消，或者 1、0 不改变结果",
  "reason.no_factor_pair": "没有哪种解法以熟悉的乘积结束",
  "reason.needs_division": "每种解法都要用到除法",
  "reason.needs_fraction": "每种解法都会出现分数",
  "reason.large_number": "最容易的解法也会经过一个较大的数：{value}",
};
