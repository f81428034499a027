package dev.studyhall.formats.input;

import static java.util.Objects.requireNonNull;

import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** The words of {@code words.properties}, each meaning in all its languages. */
public final class Vocabulary {
    private static final Map<String, String> BY_MEANING = load();

    private Vocabulary() {}

    /** A regular expression that needs no brackets around it. */
    public static String of(String meaning) {
        return "(?iu:" + requireNonNull(BY_MEANING.get(meaning), meaning) + ")";
    }

    public static Pattern pattern(String meaning) {
        return Pattern.compile(of(meaning));
    }

    public static boolean has(String meaning) {
        return BY_MEANING.containsKey(meaning);
    }

    /** For a meaning that is written as a plain list. */
    public static List<String> list(String meaning) {
        return List.of(requireNonNull(BY_MEANING.get(meaning), meaning).split("\\|"));
    }

    /** Whether a text has it at the start of a word. That is far quicker than a search of every place. */
    public static Predicate<String> inText(String meaning) {
        Pattern pattern = pattern(meaning);
        IntPredicate mayOpen = initials(pattern);
        return text -> {
            Matcher matcher = pattern.matcher(text).useAnchoringBounds(false);
            IntPredicate startsWord =
                    at -> at == 0 || text.charAt(at) >= 128 || !Character.isLetter(text.charAt(at - 1));
            return IntStream.range(0, text.length())
                    .anyMatch(at -> mayOpen.test(text.charAt(at))
                            && startsWord.test(at)
                            && matcher.region(at, text.length()).lookingAt());
        };
    }

    /** Whether a match can open with that character, which is far quicker to look up than to try. */
    public static IntPredicate initials(Pattern pattern) {
        BitSet ascii = new BitSet();
        for (char initial = 0; initial < 128; initial++) {
            Matcher start = pattern.matcher(String.valueOf(initial));
            ascii.set(initial, start.lookingAt() || start.hitEnd());
        }
        return initial -> initial >= 128 || ascii.get(initial);
    }

    private static Map<String, String> load() {
        Properties words = new Properties();
        Uncheck.run(() -> words.load(
                new StringReader(IOUtils.resourceToString("/formats/words.properties", StandardCharsets.UTF_8))));
        return words.stringPropertyNames().stream()
                .sorted()
                .collect(Collectors.toMap(
                        key -> key.substring(0, key.lastIndexOf('.')),
                        words::getProperty,
                        (some, more) -> some + "|" + more));
    }
}
