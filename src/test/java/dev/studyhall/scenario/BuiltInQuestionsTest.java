package dev.studyhall.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.studyhall.core.question.Bank;
import dev.studyhall.core.question.Option;
import dev.studyhall.core.question.Question;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Surface;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every built-in question goes through the sandbox as a post, a pad, a breakdown, a closing reply, practice and a mock. */
class BuiltInQuestionsTest {
    private static final int MOCK = 100;
    private static final Pattern MARKUP = Pattern.compile("```\\w*|[`*\\s]");

    @RegisterExtension
    final Classroom room = new Classroom();

    static List<String> exams() {
        return TestBanks.builtIn().stream().map(bank -> bank.exam().id()).toList();
    }

    private static String bare(String text) {
        return MARKUP.matcher(text).replaceAll("");
    }

    @ParameterizedTest
    @MethodSource("exams")
    void everyQuestionShowsInFullAndIsGradedByItsKey(String exam) {
        List<Bank> banks = TestBanks.builtIn().stream()
                .filter(bank -> bank.exam().id().equals(exam))
                .toList();
        Map<String, Question> byStem =
                banks.get(0).questions().stream().collect(Collectors.toMap(it -> bare(it.stem()), it -> it));
        room.open(banks);
        Set<String> practised = new HashSet<>();
        Surface asked = room.ask(room.cy, room.channel, "/quiz " + exam);
        for (int i = 0; i < byStem.size(); i++) {
            Question question = shown(asked, byStem);
            Surface breakdown = room.answer(room.cy, asked, key(asked, question));
            assertWhole(breakdown, question, "✅ Correct");
            practised.add(question.id());
            asked = room.tap(room.cy, breakdown, "Next");
        }
        assertThat(practised).hasSize(byStem.size());

        room.say(room.ada, "/quiz setup " + exam + " everyday 5/day");
        Map<String, Message> posted = new HashMap<>();
        for (int done = 0; posted.size() < byStem.size(); ) {
            // A question is repeated only at the very end, while the last ones wait for their twins to be 30 days old.
            assertThat(done).isLessThan(byStem.size() + 30 * 5);
            room.clock.runTo(room.clock.instant().plus(Duration.ofHours(done == 0 ? 2 : 24)), room.bot);
            List<Message> messages = room.channel.messages();
            for (Message post : messages.subList(messages.size() - 5, messages.size())) {
                Question question = shown(post, byStem);
                assertWhole(room.answer(room.ben, post, key(post, question)), question, "✅ Correct");
                posted.putIfAbsent(question.id(), post);
                done++;
            }
        }
        room.clock.runTo(room.clock.instant().plus(Duration.ofDays(1)), room.bot);
        posted.values()
                .forEach(post -> assertWhole(room.channel.thread(post).get(0), shown(post, byStem), "has closed"));
    }

    /** Regrouped into banks of one mock each, since a mock of a whole bank leaves out twins and most easy questions. */
    @Test
    void everyQuestionShowsInAMockAndInItsDebrief() {
        List<Question> all = TestBanks.builtIn().stream()
                .flatMap(bank -> bank.questions().stream())
                .map(it -> it.labelled(it.concept(), null))
                .toList();
        List<Bank> banks = IntStream.iterate(0, from -> from < all.size(), from -> from + MOCK)
                .mapToObj(from -> new Bank(
                        TestBanks.EXAM.with("part" + from, "Part", List.of()),
                        all.subList(from, Math.min(from + MOCK, all.size()))))
                .toList();
        room.open(banks);
        for (Bank bank : banks) {
            Map<String, Question> byStem =
                    bank.questions().stream().collect(Collectors.toMap(it -> bare(it.stem()), it -> it));
            List<Question> asked = new ArrayList<>();
            Surface page = room.form(room.ben, "/quiz mock " + bank.exam().id() + " " + byStem.size());
            for (int place = 1; place <= byStem.size(); place++) {
                asked.add(shown(page, byStem));
                assertThat(key(page, asked.get(place - 1))).isNotEmpty();
                page = room.tap(room.ben, page, place < byStem.size() ? "Next" : "Finish");
            }
            page = room.tap(room.ben, page, "Submit exam");
            for (int place = 0; place < asked.size(); place++) {
                page = room.tap(room.ben, page, place == 0 ? "Go through all" : "Next");
                assertWhole(page, asked.get(place), "unanswered");
            }
        }
    }

    private static Question shown(Surface surface, Map<String, Question> byStem) {
        String text = bare(surface.text());
        return byStem.entrySet().stream()
                .filter(it -> text.contains(it.getKey()))
                .findFirst()
                .orElseThrow(() -> new AssertionError(surface.text()))
                .getValue();
    }

    /** The letters in front of the right options' texts. */
    private static List<String> key(Surface surface, Question question) {
        Map<String, String> letters = new HashMap<>();
        for (JsonNode block : surface.blocks()) {
            Matcher option =
                    Pattern.compile("([A-F])\\.(.*)").matcher(bare(String.join("", block.findValuesAsText("text"))));
            if (option.matches()) {
                letters.put(option.group(2), option.group(1));
            }
        }
        assertThat(letters)
                .as(question.id())
                .containsKeys(
                        question.options().stream().map(it -> bare(it.text())).toArray(String[]::new));
        return question.options().stream()
                .filter(Option::correct)
                .map(it -> letters.get(bare(it.text())))
                .toList();
    }

    private static void assertWhole(Surface breakdown, Question question, String heading) {
        assertThat(breakdown.text()).as(question.id()).contains(heading);
        assertThat(bare(breakdown.text()))
                .as(question.id())
                .contains(
                        bare(question.explanation()),
                        bare(question.trap()),
                        bare(question.references().get(0).title()))
                .contains(question.options().stream()
                        .map(option -> bare(option.text() + option.why()))
                        .toList());
    }
}
