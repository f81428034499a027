package dev.studyhall.core.exam;

import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.platform.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A blueprint's topic, by number ("3.2") or by words of its name ("serving"). */
public final class Topics {
    private static final Set<String> FILLER =
            Set.of("domain", "objective", "topic", "section", "on", "and", "the", "&");

    private static final Set<String> OURS = Set.of("own", "our own", "our questions");

    private Topics() {}

    public static Topic read(List<String> typed, Exam exam) {
        List<Topic> matches = matching(typed, exam);
        if (matches.size() == 1) {
            return matches.get(0);
        }
        String text = Words.echo(String.join(" ", typed));
        if (matches.size() > 1) {
            throw new MemberException(
                    "`{}` fits more than one {} topic. Type the number of {}.", text, exam.label(), listed(matches));
        }
        List<String> vocabulary = exam.topics().stream()
                .flatMap(topic -> Words.inProse(topic.name()).stream())
                .toList();
        List<String> mended = typed.stream()
                .map(word -> Words.nearest(word, vocabulary).orElse(word))
                .toList();
        List<Topic> near = matching(mended, exam);
        throw near.isEmpty()
                ? new MemberException(
                        "{} has no topic `{}`. Type `/quiz exams {}` to see its topics, or `/quiz help`.",
                        exam.label(),
                        text,
                        exam.id())
                : new MemberException("{} has no topic `{}`. Did you mean {}?", exam.label(), text, listed(near));
    }

    /** A domain that fits is preferred to any objective. */
    public static List<Topic> matching(List<String> typed, Exam exam) {
        List<String> words =
                typed.stream().filter(word -> !FILLER.contains(word)).toList();
        String whole = String.join(" ", words);
        Optional<Topic> numbered = OURS.contains(whole) ? Optional.of(Topic.OURS) : exam.topic(whole);
        if (numbered.isPresent()) {
            return List.of(numbered.get());
        }
        List<String> wanted = Words.inProse(String.join(" ", words));
        List<Topic> matches = exam.topics().stream()
                .filter(topic -> !wanted.isEmpty()
                        && wanted.stream()
                                .allMatch(word -> Words.inProse(topic.name()).stream()
                                        .anyMatch(it -> it.startsWith(word) || it.equals(String.join("", wanted)))))
                .toList();
        List<Topic> domains = matches.stream()
                .filter(topic -> exam.domain(topic.id()).isPresent())
                .toList();
        return domains.isEmpty() ? matches : domains;
    }

    private static Phrase listed(List<Topic> topics) {
        return Phrase.series(
                topics.stream()
                        .map(topic -> Phrase.of("`{}` ({})", topic.id(), topic.name()))
                        .toList(),
                "or");
    }
}
