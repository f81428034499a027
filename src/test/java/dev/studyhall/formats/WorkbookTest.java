package dev.studyhall.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class WorkbookTest {
    @Test
    void aKahootTemplateCountsFromOne() {
        ReadResult.Questions read = SampleFiles.read(Workbooks.of(List.of(
                "",
                "|Quiz template",
                "|Fill in a row for each question.",
                "",
                "",
                "",
                "",
                "|Question - max 120 characters|Answer 1 - max 75 characters|Answer 2 - max 75 characters|Answer 3 - max 75 characters"
                        + "|Answer 4 - max 75 characters|Time limit (sec) – 5, 10 or 20 secs|Correct answer(s) - choose at least one",
                "1|One and one?|2|1|3||20|1",
                "2|Green?|Leek|Plum|Kale|Fig|20|1,3",
                "3||||||20|")));

        assertThat(SampleFiles.outlines(read)).containsExactly("One and one? *2 1 3", "Green? *Leek Plum *Kale Fig");
        assertThat(read.items()).extracting(ReadResult.Item::line).containsExactly(9, 10);
        assertThat(read.format()).isEqualTo("Kahoot spreadsheet");
    }

    @Test
    void aQuizizzTemplateHasARowOfInstructionsAndOtherTypes() {
        ReadResult.Questions read = SampleFiles.read(Workbooks.of(List.of(
                "Question Text|Question Type|Option 1|Option 2|Option 3|Option 4|Option 5|Correct Answer|Time in seconds|Image Link|Answer explanation",
                "What to ask (required)|Its kind|The first (required)|The second (required)|A third (optional)|||A number|||",
                "Fruit?|Multiple Choice|Leek|Plum|Kale|||2|30|https://example.com/p.png|It has a stone.",
                "Your favourite?|Poll|Leek|Plum|||||30||")));

        assertThat(SampleFiles.outlines(read))
                .containsExactly(
                        "Fruit? Leek *Plum Kale",
                        "skip: its type is \"Poll\", and only multiple choice and true/false are read");
        assertThat(read.items().get(0).question().image().url()).isEqualTo("https://example.com/p.png");
        assertThat(read.items().get(0).question().explanation()).isEqualTo("It has a stone.");
    }

    @Test
    void numbersAreReadAsTheSpreadsheetShowsThem() {
        assertThat(SampleFiles.outlines(SampleFiles.read(
                        Workbooks.of(List.of("Question|A|B|C|Answer", "A quarter?|25%|0.30000000000000004|4.0|A")))))
                .containsExactly("A quarter? *25% 0.3 4");
    }

    @Test
    void aRowOfOneOfSeveralSheetsNamesItsSheet() {
        String header = "Question|A|B|Answer|Image";
        ReadResult.Questions read = SampleFiles.read(Workbooks.ofSheets(new TreeMap<>(Map.of(
                "First", List.of(header, "Plain?|x|y|A|", "Unkeyed?|x|y||"),
                "Second", List.of(header, "Shown?|x|y|A|a.png")))));
        assertThat(read.skipped()).extracting(Remark::place).containsExactly("sheet “First”, row 3");
        assertThat(read.flagged()).extracting(Remark::place).containsExactly("sheet “Second”, row 2");
        assertThat(read.items()).extracting(item -> item.flag() != null).containsExactly(false, true);
    }
}
