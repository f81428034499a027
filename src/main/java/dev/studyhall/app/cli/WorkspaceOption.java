package dev.studyhall.app.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

final class WorkspaceOption {
    @CommandLine.Option(
            names = "--workspace",
            paramLabel = "TEAM_ID",
            description = "Which workspace, when the database has several.")
    private @Nullable String id;

    @Nullable
    String id() {
        return id;
    }
}
