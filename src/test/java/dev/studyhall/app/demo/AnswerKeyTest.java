package dev.studyhall.app.demo;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.slack.api.util.json.GsonFactory;
import dev.studyhall.core.question.Bank;
import dev.studyhall.core.question.Option;
import dev.studyhall.core.question.Question;
import dev.studyhall.platform.slack.blocks.RichText;
import dev.studyhall.sandbox.blockkit.VisibleText;
import dev.studyhall.sandbox.wire.Json;
import dev.studyhall.scenario.TestBanks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class AnswerKeyTest {
    private static final Gson GSON = GsonFactory.createSnakeCase();

    private final List<Bank> banks = TestBanks.builtIn();
    private final AnswerKey key = new AnswerKey(banks);

    @Test
    void findsTheKeyOfEveryBuiltInQuestionOnceShuffledAndRendered() {
        Random random = new Random(1);
        List<Question> questions =
                banks.stream().flatMap(bank -> bank.questions().stream()).toList();

        assertThat(questions).isNotEmpty().allSatisfy(question -> {
            List<Option> options = new ArrayList<>(question.options());
            Collections.shuffle(options, random);
            StringBuilder shown = new StringBuilder(rendered(question.stem()));
            List<String> right = new ArrayList<>();
            for (Option option : options) {
                String letter = Character.toString('A' + options.indexOf(option));
                shown.append("\n").append(letter).append(".  ").append(rendered(option.text()));
                if (option.correct()) {
                    right.add(letter);
                }
            }
            assertThat(key.find(shown.toString()).map(AnswerKey.Letters::right))
                    .as(question.id())
                    .contains(right);
        });
    }

    @Test
    void findsNothingInOtherText() {
        assertThat(key.find("The week in review")).isEmpty();
    }

    private static String rendered(String commonMark) {
        String blocks = GSON.toJson(new RichText().markdown(commonMark).blocks());
        return String.join("\n", VisibleText.lines(Json.parse(blocks)));
    }
}
