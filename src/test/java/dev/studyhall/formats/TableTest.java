package dev.studyhall.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.core.question.Bank;
import dev.studyhall.core.question.Image;
import dev.studyhall.core.question.Option;
import dev.studyhall.core.question.Question;
import dev.studyhall.scenario.TestBanks;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the tables, ¶ is a line break. */
class TableTest {
    private static final String PLUM = "Fruit? Leek *Plum Kale";

    private static List<String> outlines(String text) {
        return SampleFiles.outlines(text.replace('¶', '\n'));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Question,A,B,C,Answer¶Fruit?,Leek,Plum,Kale,B",
                "Week 2¶¶sep=;¶No;QUESTION TEXT;choice_a;choice_b;choice_c;choice_d;Correct¶1;Fruit?;Leek;Plum;Kale;;b¶;;;;;;",
                "prompt\toption1\toption2\toption3\tcorrectAnswer¶Fruit?\tLeek\tPlum\tKale\t2",
                "Question #,Question,Answer 1,Answer 2,Answer 3,Correct answer¶1,Fruit?,Leek,Plum,Kale,plum",
                "Question,Option 1,Option 2,Option 3,Answer¶Fruit?,Leek,Plum,Kale,Option 2",
                "question,options,answer¶Fruit?,Leek|Plum|Kale,B",
                "question,choices,answer¶Fruit?,\"['Leek', 'Plum', 'Kale']\",['Plum']",
                "question,options,answer¶Fruit?,\"A) Leek¶B) Plum¶C) Kale\",B) Plum",
                "question,options,answer¶Fruit?,A. Leek B. Plum C. Kale,B",
                "Question,Options,,,Answer¶Fruit?,Leek,Plum,Kale,B",
                "Question,A,B,C¶Fruit?,Leek,*Plum,Kale",
                "Question,A,A correct,B,B correct,C,C correct¶Fruit?,Leek,no,Plum,yes,Kale,",
                "Question,Answer,Correct,Answer,Correct,Answer,Correct¶Fruit?,Leek,0,Plum,1,Kale,0",
                "Question,A,B,C,Key¶Fruit?,Leek,Plum,Kale,\"0,1,0\"",
                "Question,Option,Is correct¶Fruit?,Leek,FALSE¶,Plum,TRUE¶Fruit?,Kale,FALSE",
                "question, a, b, c, answer¶\"Fruit?\", \"Leek\", \"Plum\", \"Kale\", \"B\"",
                "# Quiz¶¶| Question | A | B | C | Answer |¶|---|---|---|---|---|¶| Fruit? | Leek | Plum | Kale | B |",
                "Question,Question Type,Answer Option 1,Answer Option 2,Answer Option 3,Correct Answers¶Fruit?,multiple-choice,Leek,Plum,Kale,2"
            })
    void aTableIsReadByItsHeadings(String table) {
        assertThat(outlines(table)).containsExactly(PLUM);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Question,Correct answer,Wrong 1,Wrong 2",
                "Question,Answer,Distractor1,Distractor2",
                "Question,Correct,Answer 2,Answer 3"
            })
    void theRightAnswerMayHaveAColumnOfItsOwn(String header) {
        assertThat(outlines(header + "¶Fruit?,Plum,Leek,Kale")).containsExactly("Fruit? *Plum Leek Kale");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A,B,C                      | 1 | 2 | ask: Plum or Leek
            A,B,C                      | 1 | 0 | Fruit? Leek *Plum Kale
            A,B,C                      | 2 | 3 | Fruit? Leek *Plum Kale
            Option 1,Option 2,Option 3 | 2 | 1 | Fruit? Leek *Plum Kale
            Option 0,Option 1,Option 2 | 1 | 1 | Fruit? Leek *Plum Kale
            Option 1,Option 2,Option 3 | 1 | 0 | ask: Plum or Leek
            """)
    void numbersAreCountedAsTheFileShowsOrElseAskedAbout(String options, String key, String otherKey, String expected) {
        assertThat(outlines(
                        "Question," + options + ",Answer¶Fruit?,Leek,Plum,Kale," + key + "¶Other?,x,y,z," + otherKey))
                .startsWith(expected);
    }

    @Test
    void aStatedNumberingAlwaysWins() {
        String open = "Question,A,B,C,Answer\nFruit?,Leek,Plum,Kale,1\n";
        ReadResult settled =
                QuestionFile.read((open + "Other?,x,y,z,0").getBytes(UTF_8), new ReadOptions(Numbering.FROM_ONE, null));

        assertThat(QuestionFile.read(open.getBytes(UTF_8), ReadOptions.NONE))
                .isEqualTo(new ReadResult.Undecided(new NumberingDoubt(2, "Fruit?", 1, "Plum", "Leek")));
        assertThat(SampleFiles.outlines(
                        QuestionFile.read(open.getBytes(UTF_8), new ReadOptions(Numbering.FROM_ZERO, null))))
                .containsExactly(PLUM);
        assertThat(SampleFiles.outlines(
                        QuestionFile.read(open.getBytes(UTF_8), new ReadOptions(Numbering.FROM_ONE, null))))
                .containsExactly("Fruit? *Leek Plum Kale");
        assertThat(SampleFiles.outlines(settled))
                .containsExactly("Fruit? *Leek Plum Kale", "skip: the answer \"0\" names no option");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Sum?,2,3,1,1     | Fruit?,Leek,Plum,Kale,Plum | Sum? 2 3 *1
            Sum?,2,3,1,1     | Fruit?,Leek,Plum,Kale,2    | Sum? *2 3 1
            Sum?,2,3,1,1     | Sum?,2,3,1,1               | skip: the answer "1" could be an option's text or its place in the list
            Code?,C,Go,Lua,C | Fruit?,Leek,Plum,Kale,Plum | Code? *C Go Lua
            Code?,C,Go,Lua,C | Fruit?,Leek,Plum,Kale,B    | Code? C Go *Lua
            """)
    void aKeyThatIsAlsoAnOptionsTextIsReadAsTheOtherKeysAre(String row, String other, String expected) {
        assertThat(outlines("Question,Option 1,Option 2,Option 3,Answer¶" + row + "¶" + other))
                .startsWith(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            Odd?,x,,z,B,,            | which is empty
            Odd?,x,,z,C,Not (A).,    | missing or out of order
            Odd?,x,y,z,A,C           | more cells
            Odd?,x,y,z,A,,,spilt     | more cells
            Odd?,x,y,z,A,,matching   | its type is "matching"
            Odd?,x,y,z,"A,B",,single | allows one answer
            ,x,y,z,A,,               | no question text
            Odd?,,,,,,               | no options
            """)
    void aDoubtfulRowIsSkipped(String row, String cause) {
        ReadResult.Questions read =
                SampleFiles.read("Question,A,B,C,Answer,Explanation,Type\n\n" + row + "\nFruit?,Leek,Plum,Kale,B,,\n");

        assertThat(read.items()).extracting(ReadResult.Item::line).containsExactly(4);
        assertThat(read.skipped())
                .singleElement()
                .matches(skip -> skip.line() == 3 && skip.cause().contains(cause));
    }

    @Test
    void anOpenQuotationMarkCostsOnlyItsOwnRow() {
        assertThat(outlines("Question,A,B,C,Answer¶\"Odd?,x,y,z,A¶\"Next?\",x,y,z,B¶Fruit?,Leek,Plum,Kale,B"))
                .containsExactly("skip: a quotation mark is not closed", "Next? x *y z", PLUM);
    }

    @Test
    void htmlBecomesCommonMarkUnlessItIsWhatIsAskedAbout() {
        List<Question> questions = SampleFiles.questions("""
                Question,A,B,Answer,Category
                "<p>Is <code>a &lt; b</code> <b>safe</b>?</p><pre>if x:
                  y()</pre><img src='https://example.com/p.png'>",List<String>,x<sup>2</sup>,A,Q&amp;A
                Which HTML tag makes text bold?,<b>text</b>,<br>,A,
                """);

        assertThat(questions)
                .extracting(SampleFiles::outline)
                .containsExactly(
                        "Is `a < b` **safe**?\n\n```\nif x:\n  y()\n``` *List<String> x^2",
                        "Which HTML tag makes text bold? *<b>text</b> <br>");
        assertThat(questions.get(0).image().url()).isEqualTo("https://example.com/p.png");
        assertThat(questions.get(0).domain()).isEqualTo("Q&A");
    }

    @Test
    void ourOwnCsvReadsBackTheSameAndHoldsNoFormula() {
        List<Option> awkward = Stream.of(
                        "=1+1",
                        "-5",
                        "'=quoted",
                        "@all",
                        "+x",
                        "A. one",
                        "<b>&amp;</b>",
                        "B",
                        "two\nlines, \"so\"",
                        "**bold**")
                .map(text -> new Option("id" + text.hashCode(), text, text.equals("-5"), text))
                .toList();
        List<Question> questions = new ArrayList<>(TestBanks.builtIn().get(0).questions());
        questions.add(new Question(
                "7",
                "1",
                "1.10",
                null,
                "=SUM(A1)",
                awkward,
                "\t=x",
                null,
                List.of(),
                null,
                true,
                new Image("https://example.com/a.png", "-a"),
                "@me",
                "=concept",
                "-set"));
        String csv = BankWriter.write(new Bank(null, questions), BankWriter.Format.CSV);

        assertThat(SampleFiles.questions(csv)).isEqualTo(questions);
        assertThat(csv)
                .contains("'=SUM(A1)", "'=1+1", "'-5", "''=quoted", "'@all", "'+x")
                .doesNotContain(",=", ",@", ",+");
        assertThat(CsvRow.of(List.of("=1", "a,b", ""))).isEqualTo("'=1,\"a,b\",\r\n");
    }

    @Test
    void anotherProgramsSetColumnMakesNoTwins() {
        assertThat(SampleFiles.questions("Set,Question,A,B,Answer\nPractice test 1,Is it?,Yes,No,A\n"))
                .singleElement()
                .extracting(Question::set)
                .isNull();
    }
}
