package dev.studyhall.core;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A topic of {@code /quiz help}.
 *
 * @param about one or two plain sentences
 * @param command what its button runs, which must change nothing by itself; null for no button
 * @param lines the ways to type it
 */
public record Help(
        Section section,
        String title,
        String about,
        @Nullable String command,
        List<String> lines) {

    public enum Section {
        STUDY("Study"),
        GET_READY("Get ready"),
        TOGETHER("Study together"),
        COMPETE("Compete"),
        RUN_A_CHANNEL("Run a channel"),
        OWN_QUESTIONS("Add your own questions"),
        SETTINGS("Settings and privacy");

        private final String title;

        Section(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }

    public Help(Section section, String title, String about, @Nullable String command, String... lines) {
        this(section, title, about, command, List.of(lines));
    }
}
