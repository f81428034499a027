package dev.studyhall.features.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.core.question.Option;
import dev.studyhall.core.question.Question;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SearchTest {
    @RegisterExtension
    final Classroom room = new Classroom();

    private static Question asking(int number, String words, String rightOption, String wrongOption) {
        return TestBanks.with(
                        TestBanks.question(number, 1, 2),
                        "Stem number " + number + ", on " + words + "?",
                        List.of(
                                new Option("a", rightOption, true, "SECRET reason"),
                                new Option("b", wrongOption, false, null)),
                        "SECRET explanation")
                .labelled("SECRET concept", null);
    }

    @BeforeEach
    void open() {
        List<Question> questions = new ArrayList<>(List.of(
                asking(1, "storing a feature", "Sound: Kubeflow", "Flawed: Beam"),
                asking(2, "a feature store", "Sound: tf.data", "Flawed: Kubeflow/Argo"),
                asking(3, "<input> tags", "Sound one", "Flawed one")));
        IntStream.range(10, 22).forEach(number -> questions.add(asking(number, "drift", "Sound one", "Flawed one")));
        room.open(TestBanks.of(questions.toArray(Question[]::new)));
    }

    @Test
    void wordsAreFoundInAnyFormAndThePhraseComesFirst() {
        assertThat(room.say(room.ben, "/quiz search Feature store"))
                .containsSubsequence("2 questions", "number 2", "number 1");
        assertThat(room.say(room.ben, "/quiz search tf.data")).contains("1 question", "number 2");
        assertThat(room.say(room.ben, "/quiz search input")).contains("number 3");
        assertThat(TestBanks.number(room.tap(room.ben, room.form(room.ben, "/quiz search Q3"), "Try it")))
                .isEqualTo(3);
        assertThat(room.tap(room.ben, room.form(room.ben, "/quiz search pmle drift"), "More results")
                        .buttons())
                .filteredOn("Try it"::equals)
                .hasSize(2);
    }

    @Test
    void aRightOptionMatchesLikeAWrongOneAndNothingThatFollowsTheAnswerDoes() {
        assertThat(room.say(room.ben, "/quiz search kubeflow"))
                .contains("2 questions")
                .doesNotContain("Sound", "Flawed");
        assertThat(room.say(room.ben, "/quiz search secret")).contains("No question mentions");
    }

    @Test
    void aWordThatIsNoTopicPractisesItsMatches() {
        Surface first = room.form(room.ben, "/quiz pmle kubeflow");
        Surface second = room.tap(room.ben, room.answerRight(room.ben, first), "Next");
        assertThat(List.of(TestBanks.number(first), TestBanks.number(second))).containsExactlyInAnyOrder(1, 2);
        assertThat(room.say(room.ben, "/quiz pmle beam")).contains("number 1");
        assertThat(room.say(room.ben, "/quiz pmle zebra")).contains("has no topic");
    }

    @Test
    void anEmptyOrOddSearchSaysWhatToDo() {
        room.ben.fill(room.tap(room.ben, room.form(room.ben, "/quiz search"), "Search"), "Words to find", "drift");
        assertThat(room.submit(room.ben).text()).contains("12 questions");
        for (String typed : List.of("the", "'); -- & | ! :*", "\\")) {
            assertThat(room.say(room.ben, "/quiz search " + typed)).contains("Try fewer or other words");
        }
    }

    @Test
    void onlyThePresentVersionOfWhatIsInUseIsFound() {
        room.rekey(room.admin(), 1, "Flawed: Beam");
        assertThat(room.say(room.ben, "/quiz search beam")).contains("1 question");
        room.sql(handle -> handle.execute("update listings set state = 'PROPOSED' where workspace_id <> ''"));
        assertThat(room.say(room.ben, "/quiz search beam")).contains("No question");
    }
}
