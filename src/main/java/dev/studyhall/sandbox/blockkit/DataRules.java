package dev.studyhall.sandbox.blockkit;

/** The rules for tables and charts. */
final class DataRules {
    private DataRules() {}

    static void table(JsonField block) {
        for (JsonField row : block.at("rows").items(1, 100)) {
            for (JsonField cell : row.items(1, 20)) {
                switch (cell.type()) {
                    case "raw_text" -> cell.at("text").string(JsonField.UNLIMITED);
                    case "rich_text" -> RichTextRules.check(cell);
                    default -> cell.reject("a cell must be raw_text or rich_text");
                }
            }
        }
    }

    static void chart(JsonField block) {
        block.at("title").string(50);
        JsonField chart = block.at("chart");
        chart.at("type").oneOf("pie", "bar", "area", "line");
        if (chart.type().equals("pie")) {
            chart.at("segments").items(1, 6);
            return;
        }
        for (JsonField series : chart.at("series").items(1, 6)) {
            series.at("name").string(20);
            series.at("data").items(1, 20);
        }
    }
}
