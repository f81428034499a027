package dev.studyhall.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Files of distinct questions of about 480 bytes each, so that the most questions make nearly the largest file. */
public enum QuestionText {
    LETTERED("", "%d. Which %s?\nA. %s\nB. %s\nC. %s\nD. %s\nAnswer: %c\nExplanation: The %s.\n\n"),
    CSV("Number,Question,A,B,C,D,Answer,Explanation\n", "%d,Which %s?,%s,%s,%s,%s,%c,The %s.\n");

    /** All of one length, so that a file's size follows from its count. */
    private static final List<String> WORDS = List.of("""
            model train batch queue cache shard index table store graph layer label score drift fleet scale \
            route token query alert audit trace image audio video cloud build stage merge split""".split(" ", -1));

    private final String header;
    private final String template;

    QuestionText(String header, String template) {
        this.header = header;
        this.template = template;
    }

    public byte[] file(int questions) {
        Random random = new Random(questions);
        StringBuilder text = new StringBuilder(header);
        for (int number = 1; number <= questions; number++) {
            text.append(template.formatted(
                    number,
                    words(random, 27),
                    words(random, 7),
                    words(random, 7),
                    words(random, 7),
                    words(random, 7),
                    "ABCD".charAt(random.nextInt(4)),
                    words(random, 16)));
        }
        return text.toString().getBytes(UTF_8);
    }

    private static String words(Random random, int count) {
        return Stream.generate(() -> WORDS.get(random.nextInt(WORDS.size())))
                .limit(count)
                .collect(Collectors.joining(" "));
    }
}
