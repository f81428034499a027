package dev.studyhall.features.importing;

import dev.studyhall.platform.Context;
import dev.studyhall.platform.FileTransfer;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.Services;
import java.nio.charset.StandardCharsets;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** What a member starts from when they have notes but no questions: a spreadsheet to fill in, and a prompt for any assistant. */
public final class Starters {
    private static final int QUESTIONS = 20;
    private static final int OPTIONS = 4;

    private final Context context;
    private final FileTransfer files;

    public Starters(Services services) {
        this.context = services.context();
        this.files = services.files();
    }

    /** An assistant favours some places, so the keys' are drawn here. */
    public String prompt() {
        String places = context.random()
                .ints(QUESTIONS, 1, OPTIONS + 1)
                .mapToObj(Integer::toString)
                .collect(Collectors.joining(", "));
        return resource("prompt.txt").replace("@PLACES", places);
    }

    /** Returns whether Slack took both files. */
    public boolean send(Member member, String prompt) {
        return files.sendText(member, "questions-template.csv", resource("template.csv"))
                && files.sendText(member, "prompt.txt", prompt);
    }

    private static String resource(String name) {
        return Uncheck.get(() -> IOUtils.resourceToString("/importing/" + name, StandardCharsets.UTF_8));
    }
}
