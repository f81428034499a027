package dev.studyhall.formats;

import dev.studyhall.formats.draft.DraftCollector;
import dev.studyhall.formats.input.SourceFile;
import java.util.Optional;

/** Reads one layout. A new one is a class of its own, and a line in {@link Readers}. */
public interface FormatReader {
    /** Adds a draft for each item, and returns the layout's name in a member's words; or nothing, if the file is not its own. */
    Optional<String> read(SourceFile file, DraftCollector collector);
}
