package dev.studyhall.core;

import java.util.List;

/** A feature's lines in {@code /quiz help}. */
public record Help(Section section, List<String> lines) {
    public enum Section {
        STUDY("Study"),
        GET_READY("Get ready"),
        TOGETHER("Study together"),
        COMPETE("Compete"),
        RUN_A_CHANNEL("Run a channel"),
        OWN_QUESTIONS("Add your own questions");

        private final String title;

        Section(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }

    public Help(Section section, String... lines) {
        this(section, List.of(lines));
    }
}
