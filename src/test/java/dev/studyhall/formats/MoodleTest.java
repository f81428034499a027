package dev.studyhall.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.core.question.Option;
import dev.studyhall.core.question.Question;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoodleTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Fruit? {~Leek =Plum ~Kale}                       | Fruit? Leek *Plum Kale
            ::One::¶Fruit?¶{¶~Leek¶¶=Plum¶}                  | Fruit? Leek *Plum
            A {~leek =plum} has a stone.                     | A _____ has a stone. leek *plum
            Kale is sweet.{f}                                | Kale is sweet. True *False
            Green? {~%50%Leek ~%-100%Plum ~%50%Kale}         | Green? *Leek Plum *Kale
            Fruit? {~%50%Rhubarb =Plum}                      | Fruit? Rhubarb *Plum
            Sign\\: which? {~\\= =\\{\\}}                    | Sign: which? = *{}
            Which holds? {¶~x = 1¶=y=2¶}                     | Which holds? x = 1 *y=2
            [html]<p>Is <code>a&lt;b</code>?</p>{=<b>Y</b>es ~No} | Is `a<b`? ***Y**es No
            [plain]Is <b>this</b> bold?{=No ~Yes}            | Is <b>this</b> bold? *No Yes
            Fruit? {~Leek ~Plum}                             | skip: no answer is marked
            Fruit? {=Plum =Fig}                              | skip: its type is "short answer"
            Pair. {=a -> b =c -> d}                          | skip: its type is "matching"
            How many? {#3}                                   | skip: its type is "numerical"
            A {=b ~c} and {=d ~e}.                           | skip: it has several pairs of braces
            Fruit? {~Leek =Plum                              | skip: its { is never closed
            """)
    void aGiftItemIsReadOrSkippedAndTheNextGoesOn(String item, String expected) {
        List<String> outlines = SampleFiles.outlines("// Mine\n" + item.replace('¶', '\n') + "\n\nNext? {=Yes ~No}");

        assertThat(outlines).hasSize(2).endsWith("Next? *Yes No");
        assertThat(outlines.get(0)).startsWith(expected);
    }

    @Test
    void giftGivesReasonsAndACategoryAndNeedsNoBlankLines() {
        ReadResult.Questions read = SampleFiles.read(
                "$CATEGORY: $course$/top/Food\nFruit? {~Leek#A stalk. =Plum#A stone. ####Seeds decide.}\nKale is sweet.{F#It is bitter.#Quite so.}");
        Question first = read.items().get(0).question();

        assertThat(read.items()).extracting(ReadResult.Item::line).containsExactly(2, 3);
        assertThat(first.options()).extracting(Option::why).containsExactly("A stalk.", "A stone.");
        assertThat(first.explanation()).isEqualTo("Seeds decide.");
        assertThat(first.domain()).isEqualTo("Food");
        assertThat(read.items().get(1).question().options())
                .extracting(Option::why)
                .containsExactly("It is bitter.", "Quite so.");
    }

    @Test
    void xmlGivesChoicesAndNamesTheOtherTypes() {
        ReadResult.Questions read = SampleFiles.read("""
                <?xml version="1.0" encoding="UTF-8"?>
                <quiz>
                <question type="category"><category><text>$course$/Food</text></category></question>
                <question type="multichoice"><single>false</single>
                  <questiontext format="html"><text><![CDATA[<p>Green?</p><img src="@@PLUGINFILE@@/a.png" alt="Beds">]]></text>
                    <file name="a.png" encoding="base64">AAAA</file></questiontext>
                  <answer fraction="50"><text>Leek</text><feedback format="html"><text>&lt;p&gt;A stalk.&lt;/p&gt;</text></feedback></answer>
                  <answer fraction="-0.0"><text>Plum</text></answer>
                  <answer fraction="50" format="plain_text"><text>&lt;Kale&gt;</text></answer>
                </question>
                <question type="truefalse"><questiontext><text>Kale is sweet.</text></questiontext>
                  <answer fraction="0"><text>true</text></answer><answer fraction="100"><text>false</text></answer>
                </question>
                <question type="essay"><questiontext><text>Discuss.</text></questiontext></question>
                </quiz>
                """);

        assertThat(read.items())
                .extracting(item -> SampleFiles.outline(item.question()))
                .containsExactly("Green?\n\n[Beds] *Leek Plum *<Kale>", "Kale is sweet. True *False");
        assertThat(read.items().get(0).question().options().get(0).why()).isEqualTo("A stalk.");
        assertThat(read.items().get(0).question().domain()).isEqualTo("Food");
        assertThat(read.flagged()).extracting(Remark::line).containsExactly(4);
        assertThat(read.skipped())
                .extracting(skip -> skip.line() + " " + skip.item())
                .containsExactly("14 Discuss.");
    }
}
