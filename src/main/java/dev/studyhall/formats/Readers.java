package dev.studyhall.formats;

import dev.studyhall.formats.draft.DraftCollector;
import dev.studyhall.formats.input.OtherFiles;
import dev.studyhall.formats.input.SourceFile;
import dev.studyhall.formats.json.JsonYamlReader;
import dev.studyhall.formats.moodle.GiftReader;
import dev.studyhall.formats.moodle.MoodleXmlReader;
import dev.studyhall.formats.table.CsvTableReader;
import dev.studyhall.formats.table.WorkbookReader;
import dev.studyhall.formats.text.LetteredTextReader;
import dev.studyhall.formats.text.ReplyReader;
import dev.studyhall.formats.word.WordReader;
import java.util.List;
import java.util.Optional;

/** The one list of readers. The first that takes a file reads it, so formats are told from the content. */
public final class Readers {
    private static final List<FormatReader> ALL = List.of(
            OtherFiles::refuse,
            WordReader::read,
            WorkbookReader::read,
            ReplyReader::readOwnFormat,
            ReplyReader::readWrapped,
            MoodleXmlReader::read,
            JsonYamlReader::read,
            CsvTableReader::read,
            GiftReader::read,
            LetteredTextReader::read,
            ReplyReader::readCodeBlocks,
            CsvTableReader::readWithoutHeader);

    private Readers() {}

    public static Optional<String> read(SourceFile file, DraftCollector collector) {
        for (FormatReader reader : ALL) {
            Optional<String> layout = reader.read(file, collector);
            if (layout.isPresent()) {
                return layout;
            }
            collector.clear();
        }
        return Optional.empty();
    }
}
