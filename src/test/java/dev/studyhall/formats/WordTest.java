package dev.studyhall.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.poi.xwpf.usermodel.VerticalAlign;
import org.apache.poi.xwpf.usermodel.XWPFAbstractNum;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.apache.poi.xwpf.usermodel.XWPFParagraph;
import org.apache.poi.xwpf.usermodel.XWPFRun;
import org.apache.poi.xwpf.usermodel.XWPFTable;
import org.junit.jupiter.api.Test;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTAbstractNum;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTLvl;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.STNumberFormat;

public class WordTest {
    private static XWPFParagraph add(XWPFDocument document, String text) {
        XWPFParagraph paragraph = document.createParagraph();
        paragraph.createRun().setText(text);
        return paragraph;
    }

    private static byte[] saved(XWPFDocument document) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        document.write(bytes);
        return bytes.toByteArray();
    }

    /** Word numbers the questions and letters the options, and the second option of each is bold. */
    public static byte[] numbered(int questions) throws IOException {
        XWPFDocument document = new XWPFDocument();
        CTAbstractNum levels = CTAbstractNum.Factory.newInstance();
        levels.setAbstractNumId(BigInteger.ONE);
        for (STNumberFormat.Enum format : List.of(STNumberFormat.DECIMAL, STNumberFormat.LOWER_LETTER)) {
            CTLvl level = levels.addNewLvl();
            level.setIlvl(BigInteger.valueOf(levels.sizeOfLvlArray() - 1));
            level.addNewNumFmt().setVal(format);
        }
        BigInteger list =
                document.createNumbering().addNum(document.getNumbering().addAbstractNum(new XWPFAbstractNum(levels)));
        for (int number = 1; number <= questions; number++) {
            for (String text : List.of("Fruit " + number + "?", "Leek", "Plum", "Kale")) {
                XWPFParagraph paragraph = add(document, text);
                paragraph.setNumID(list);
                paragraph.setNumILvl(text.endsWith("?") ? BigInteger.ZERO : BigInteger.ONE);
                paragraph.getRuns().get(0).setBold(text.equals("Plum"));
            }
        }
        return saved(document);
    }

    @Test
    void wordsOwnNumbersAndBoldAreRead() throws IOException {
        ReadResult.Questions read = SampleFiles.read(numbered(2));
        assertThat(SampleFiles.outlines(read)).containsExactly("Fruit 1? Leek *Plum Kale", "Fruit 2? Leek *Plum Kale");
        assertThat(read.items()).allMatch(item -> item.evidence().rule() == KeyRule.MARK);
    }

    @Test
    void struckOutTextIsLeftOutAndPowersAreKept() throws IOException {
        XWPFDocument document = new XWPFDocument();
        add(document, "1. Which is the area?");
        add(document, "A. 2r");
        XWPFRun power = add(document, "B. r").createRun();
        power.setText("2");
        power.setSubscript(VerticalAlign.SUPERSCRIPT);
        XWPFParagraph answer = add(document, "Answer: ");
        XWPFRun old = answer.createRun();
        old.setText("A");
        old.setStrikeThrough(true);
        answer.createRun().setText("B");
        assertThat(SampleFiles.outlines(SampleFiles.read(saved(document))))
                .containsExactly("Which is the area? 2r *r^2");
    }

    @Test
    void aTableIsReadByItsHeadings() throws IOException {
        XWPFDocument document = new XWPFDocument();
        XWPFTable table = document.createTable(2, 4);
        List<String> cells = List.of("Question", "A", "B", "Answer", "Fruit?", "Leek", "Plum", "B");
        IntStream.range(0, 8)
                .forEach(cell -> table.getRow(cell / 4).getCell(cell % 4).setText(cells.get(cell)));
        assertThat(SampleFiles.outlines(SampleFiles.read(saved(document)))).containsExactly("Fruit? Leek *Plum");
    }

    @Test
    void aDocumentThatWouldFillTheHeapIsRefused() {
        byte[] large = Workbooks.zip(Map.of("word/document.xml", "<document>" + "<p/>".repeat(1_300_000)));
        assertThatThrownBy(() -> SampleFiles.read(large)).hasMessageContaining("too large");
    }
}
