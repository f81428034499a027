package dev.studyhall.sandbox.client;

import static dev.studyhall.sandbox.BlockKitJson.actions;
import static dev.studyhall.sandbox.BlockKitJson.button;
import static dev.studyhall.sandbox.BlockKitJson.choice;
import static dev.studyhall.sandbox.BlockKitJson.input;
import static dev.studyhall.sandbox.BlockKitJson.json;
import static dev.studyhall.sandbox.BlockKitJson.modal;
import static dev.studyhall.sandbox.BlockKitJson.section;
import static dev.studyhall.sandbox.BlockKitJson.x;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.databind.JsonNode;
import dev.studyhall.sandbox.ActivityLog;
import dev.studyhall.sandbox.AppFixture;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.View;
import dev.studyhall.sandbox.events.PayloadSender;
import dev.studyhall.sandbox.wire.DeliveryResult;
import dev.studyhall.sandbox.wire.Json;
import dev.studyhall.sandbox.wire.OutgoingResponse;
import dev.studyhall.sandbox.wire.Transport;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class InteractionTest extends AppFixture {
    private static final String NAME = input("Name", "{'type':'plain_text_input','action_id':'v'}");

    static Stream<Arguments> responses() {
        return Stream.of(
                arguments("'replace_original':false", List.of("A", "key"), List.of("A")),
                arguments(
                        "'replace_original':false,'response_type':'in_channel'",
                        List.of("A", "key"),
                        List.of("A", "key")),
                arguments("'replace_original':true", List.of("key"), List.of("key")),
                arguments("'response_type':'ephemeral'", List.of("key"), List.of("key")),
                arguments("'delete_original':true", List.of("key"), List.of()));
    }

    @ParameterizedTest
    @MethodSource("responses")
    void aResponseToASharedPostMayReachEveryone(String flags, List<String> clickerSees, List<String> othersSee) {
        ada.click(post(actions("row", button("A"))), "A");

        assertThat(respond("{'text':'key'," + flags + "}")).isEqualTo("ok");
        assertThat(ada.sees(study)).extracting(Message::text).isEqualTo(clickerSees);
        assertThat(bob.sees(study)).extracting(Message::text).isEqualTo(othersSee);
    }

    @Test
    void aResponseUrlLastsFiveUsesAndThirtyMinutes() {
        ada.type(study, "/quiz");
        pass(Duration.ofMinutes(30));
        assertThat(IntStream.range(0, 6).mapToObj(i -> respond("{'text':'hi'}")))
                .containsExactly("ok", "ok", "ok", "ok", "ok", "used_url");
        ada.type(study, "/quiz");
        assertThat(respond("{'text':'hi','replace_original':true}")).isEqualTo("message_not_found");
        pass(Duration.ofMinutes(30).plusMillis(1));
        assertThat(respond("{'text':'hi'}")).isEqualTo("expired_url");
    }

    @Test
    void anEphemeralIsClickedWithoutItsMessageAndReplacedInPrivate() {
        ackWith("{'blocks':[" + actions("row", button("A")) + "]}");
        ada.type(study, "/quiz pmle");
        Message question = ada.ephemerals(study).get(0);
        ada.click(question, "A");
        respond("{'text':'key','response_type':'in_channel','replace_original':true}");

        assertThat(last().has("message")).isFalse();
        assertThat(last().at("/container/is_ephemeral").asBoolean()).isTrue();
        assertThat(ada.sees(study)).extracting(Message::text).containsExactly("key");
        assertThat(bob.sees(study)).isEmpty();
        assertThatThrownBy(() -> ada.click(question, "A")).hasMessageContaining("No button");
        assertThatThrownBy(() -> bob.clickStale(question, "A")).hasMessageContaining("cannot see");
        assertThat(ada.clickStale(question, "A").ok()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"3000, 0, ok", "3001, 0, expired_trigger_id", "0, 1, expired_trigger_id"})
    void aTriggerWorksOnceWithinThreeSeconds(int millis, int injectedExpiries, String expected) {
        slack.faults().expireTriggers(injectedExpiries);
        ada.type(study, "/quiz");
        pass(Duration.ofMillis(millis));

        assertThat(withTrigger("views.open", modal("One"))).isEqualTo(expected);
        assertThat(withTrigger("views.open", modal("Two"))).isEqualTo("exchanged_trigger_id");
    }

    @Test
    void ticksAreReportedSinglyKeptPerMemberAndLostWithTheirIds() {
        String second = actions("two", choice("checkboxes", "C"), button("Send"));
        Message pad = post(actions("one", choice("checkboxes", "A", "B")), second);
        ada.tick(pad, "A", "B", "C");
        assertThat(received).hasSize(3);
        assertThat(last().path("state").findValuesAsText("value")).containsExactly("a", "b", "c");
        bob.click(pad, "Send");
        assertThat(last().at("/state/values/one/pick/selected_options")).isEqualTo(json("[]"));

        call(
                "chat.update",
                study,
                "'ts':'" + pad.ts() + "','blocks':[" + actions("new", choice("checkboxes", "A", "B")) + "," + second
                        + "]");
        assertThat(ada.inputs(pad).findValuesAsText("value")).containsExactly("c");
        ada.tick(pad, "B");
        assertThat(ada.inputs(pad).findValuesAsText("value")).containsExactly("b");
    }

    @Test
    void aFormEnforcesRequiredInputsAndSendsTheirValues() {
        View form = open(modal(
                "Setup",
                NAME,
                input("At", "{'type':'timepicker','action_id':'v','initial_time':'09:00'}"),
                input("Exam", choice("static_select", "PMLE")),
                input("Who", "{'type':'multi_users_select','action_id':'v'}")));
        assertThatThrownBy(ada::submit).hasMessageContaining("\"Name\" is required");
        ada.fill(form, "Name", "Owls");
        ada.fill(form, "Exam", "PMLE");
        ada.fill(form, "Who", bob.id());
        assertThat(received).hasSize(1);
        ada.submit();

        JsonNode values = last().at("/view/state/values");
        assertThat(Stream.of(
                                "/Name/v/value",
                                "/At/v/selected_time",
                                "/Exam/pick/selected_option/value",
                                "/Who/v/selected_users/0")
                        .map(path -> values.at(path).asText()))
                .containsExactly("Owls", "09:00", "pmle", bob.id());
        assertThat(ada.modal()).isEmpty();
    }

    static Stream<Arguments> submissionAcks() {
        return Stream.of(
                arguments("{'response_action':'clear'}", true, "closed"),
                arguments("{'response_action':'update','view':" + modal("Next") + "}", true, "Next{}"),
                arguments("{'response_action':'errors','errors':{'Name':'Taken'}}", true, "Form{Name=Taken}"),
                arguments("{'response_action':'errors','errors':{'row':'Taken'}}", false, "Form{}"),
                arguments("{'response_action':'push','view':" + modal(x(25)) + "}", false, "Form{}"),
                arguments("{'text':'thanks'}", false, "Form{}"));
    }

    @ParameterizedTest
    @MethodSource("submissionAcks")
    void theAckDecidesWhatBecomesOfTheModal(String body, boolean valid, String shown) {
        ada.fill(open(modal("Form", NAME, actions("row", button("A")))), "Name", "Owls");
        ackWith(body);

        assertThat(ada.submit().ok()).isEqualTo(valid);
        assertThat(slack.violations()).hasSize(valid ? 0 : 1);
        assertThat(ada.modal().map(view -> view.title() + view.errors()).orElse("closed"))
                .isEqualTo(shown);
    }

    @Test
    void aModalStacksThreeDeepAndOnlyItsTopCanBeClicked() {
        String next = modal("More", actions("row", button("Next")));
        View root = open(next);
        for (String expected : List.of("ok", "ok", "push_limit_reached")) {
            ada.click(ada.modal().orElseThrow(), "Next");
            assertThat(withTrigger("views.push", next)).isEqualTo(expected);
        }
        assertThatThrownBy(() -> ada.click(root, "Next")).hasMessageContaining("cannot see");
        ada.closeModal();
        ada.closeModal();
        assertThat(ada.modal()).contains(root);
    }

    @Test
    void anUpdateNeedsAnOpenViewAndAFreshHash() {
        View view = open(modal("One"));
        String update = "{'view_id':'" + view.id() + "','hash':'" + view.hash() + "','view':" + modal("Two") + "}";

        assertThat(outcome(call("views.update", update))).isEqualTo("ok");
        assertThat(outcome(call("views.update", update))).isEqualTo("hash_conflict");
        ada.closeModal();
        assertThat(outcome(call("views.update", update))).isEqualTo("not_found");
    }

    @Test
    void aClickInHomeHasNoResponseUrl() {
        call(
                "views.publish",
                "{'user_id':'" + ada.id() + "','view':{'type':'home','blocks':[" + actions("row", button("Go"))
                        + "]}}");
        ada.click(ada.home().orElseThrow(), "Go");

        assertThat(last().at("/view/type").asText()).isEqualTo("home");
        assertThat(last().has("response_url")).isFalse();
        assertThat(bob.home()).isEmpty();
    }

    @Test
    void anAlteredPayloadLeavesThePostAlone() {
        Message post = post(actions("row", button("A")));
        ada.clickAltered(
                post, "A", payload -> payload.withObjectProperty("message").remove("blocks"));

        assertThat(last().path("message").has("blocks")).isFalse();
        assertThat(study.messages().get(0).buttons()).containsExactly("A");
    }

    @Test
    void badAcksAreViolations() {
        ackWith("{'blocks':[" + section("") + "]}");
        assertThat(ada.type(study, "/quiz").ok()).isFalse();
        ack = new OutgoingResponse(404, Map.of(), Json.object());
        assertThat(ada.type(study, "/quiz").status()).isEqualTo(404);
        assertThat(slack.violations()).hasSize(2);
    }

    @Test
    void aLateAckIsAViolationButAnAbsentAppIsNot() {
        ActivityLog journal = new ActivityLog();
        for (int status : List.of(DeliveryResult.UNREACHABLE, 503, DeliveryResult.TIMED_OUT)) {
            PayloadSender courier = new PayloadSender(journal, delivery -> new DeliveryResult(status, Json.object()));
            assertThat(courier.send(Transport.Kind.INTERACTIVE, "click", Json.object())
                            .ok())
                    .isFalse();
        }
        assertThat(journal.violations()).containsExactly("click: operation_timeout: no ack within 3 seconds");
    }
}
