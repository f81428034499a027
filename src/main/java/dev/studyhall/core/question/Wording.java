package dev.studyhall.core.question;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compares questions as a reader would, whatever a word processor did to their spaces and quotes. */
public final class Wording {
    private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}]+");

    private static final Pattern TYPO = Pattern.compile("[\\p{Ll} .,'?]*");

    private Wording() {}

    /** The same for two questions that ask the same thing, in whichever order they list the options. */
    public static UUID of(Question question) {
        Image image = question.image();
        String text = Stream.concat(
                        Stream.of(plain(question.stem()), image == null ? "" : image.url()),
                        question.options().stream()
                                .map(option -> plain(option.text()))
                                .sorted())
                .collect(Collectors.joining("\n"));
        return UUID.nameUUIDFromBytes(text.getBytes(UTF_8));
    }

    /** The texts of the right options. */
    public static Set<String> answer(Question question) {
        return question.options().stream()
                .filter(Option::correct)
                .map(option -> plain(option.text()))
                .collect(Collectors.toSet());
    }

    /** By one letter added, dropped or replaced, or two swapped. Another digit or capital is another fact, as in SQS and SNS. */
    public static boolean differAtMostByTypo(String first, String second) {
        String a = plain(first);
        String b = plain(second);
        int shorter = Math.min(a.length(), b.length());
        int start = 0;
        while (start < shorter && a.charAt(start) == b.charAt(start)) {
            start++;
        }
        int end = 0;
        while (start + end < shorter && a.charAt(a.length() - 1 - end) == b.charAt(b.length() - 1 - end)) {
            end++;
        }
        String gone = a.substring(start, a.length() - end);
        String come = b.substring(start, b.length() - end);
        boolean swapped = gone.length() == 2
                && new StringBuilder(gone).reverse().toString().equals(come);
        return (swapped || Math.max(gone.length(), come.length()) <= 1)
                && TYPO.matcher(gone + come).matches();
    }

    /** Letter case is kept, since it is all that some options about code differ in. */
    public static String plain(String text) {
        return SPACE.matcher(text.replace('‘', '\'')
                        .replace('’', '\'')
                        .replace('“', '"')
                        .replace('”', '"'))
                .replaceAll(" ")
                .strip();
    }
}
