package dev.studyhall.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.studyhall.core.Help;
import dev.studyhall.core.bank.BankId;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.delivery.Amendment;
import dev.studyhall.platform.jobs.TaskKind;
import dev.studyhall.platform.jobs.TaskQueue;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.route.Routes;
import java.time.Clock;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

public class FeatureListTest {
    private final Registry registry = declared();

    /** Declaring touches no database. */
    public static Registry declared() {
        Context context = new Context(null, Clock.systemUTC(), new Random(1));
        NoSlack slack = new NoSlack();
        return FeatureList.declare(context, new TaskQueue(context), slack, slack, new Renderer("/quiz"))
                .registry();
    }

    @Test
    void noBankCanBeNamedAfterACommand() {
        Set<String> verbs = registry.routes().verbs();

        assertThat(verbs)
                .hasSizeGreaterThan(30)
                .allSatisfy(verb -> assertThatThrownBy(() -> new BankId(verbs).read(verb, List.of()))
                        .isInstanceOf(MemberException.class));
    }

    @Test
    void aNameThatIsRegisteredTwiceStopsTheStart() {
        Routes routes = registry.routes();

        assertThatThrownBy(() -> routes.verb(command -> null, "new", "board"))
                .hasMessage("The command \"board\" is registered twice");
        assertThatThrownBy(() -> routes.button("answer", Routes.Place.ASIDE, click -> null))
                .hasMessageContaining("action id \"answer\"");
        assertThatThrownBy(() -> routes.answerButton("report", click -> null))
                .hasMessageContaining("action id \"report\"");
        assertThatThrownBy(() -> routes.form("setup", form -> null)).hasMessageContaining("form \"setup\"");
        assertThatThrownBy(() -> registry.addMessage(Amendment.class))
                .hasMessageContaining("message kind \"Amendment\"");
        assertThatThrownBy(() -> registry.addTask(TaskKind.once("SWEEP", null))).hasMessageContaining("task \"SWEEP\"");
    }

    @Test
    void helpNamesOnlyCommandsThatExistAndASpellingOfEach() {
        Routes routes = registry.routes();
        Set<String> named = registry.all(Help.class).stream()
                .flatMap(help -> help.lines().stream())
                .flatMap(
                        line -> Pattern.compile("`/quiz ([a-z]+)").matcher(line).results())
                .map(found -> found.group(1).replace("pmle", "practise"))
                .collect(Collectors.toCollection(HashSet::new));
        named.add("help");

        assertThat(routes.verbs()).containsAll(named);
        assertThat(named.stream().map(routes::forVerb))
                .containsAll(routes.verbs().stream().map(routes::forVerb).toList());
    }
}
