package dev.studyhall.sandbox.client;

import static dev.studyhall.sandbox.BlockKitJson.actions;
import static dev.studyhall.sandbox.BlockKitJson.button;
import static dev.studyhall.sandbox.BlockKitJson.choice;
import static dev.studyhall.sandbox.BlockKitJson.json;
import static dev.studyhall.sandbox.BlockKitJson.modal;
import static dev.studyhall.sandbox.BlockKitJson.section;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.studyhall.sandbox.AppFixture;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.View;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SurfaceUpdateTest extends AppFixture {
    private static final String ROW = actions("row", choice("radio_buttons", "A", "B"), button("Go"));

    @Test
    void openingHomeSendsTheEventWithThePublishedView() {
        ada.openHome();
        assertThat(last().at("/event/type").asText()).isEqualTo("app_home_opened");
        assertThat(last().path("event").has("view")).isFalse();
        publish("");
        ada.openHome();
        assertThat(last().at("/event/view/hash").asText())
                .isEqualTo(ada.home().orElseThrow().hash());
    }

    @Test
    void homeNeedsItsTabAndItsEventInTheManifest() {
        grant("commands");
        assertThat(publish("")).isEqualTo("not_enabled");
        slack.install(json("{'features':{'app_home':{'home_tab_enabled':true}}}"));
        assertThat(publish("")).isEqualTo("ok");
        assertThatThrownBy(ada::openHome).hasMessageContaining("app_home_opened");
    }

    @Test
    void publishingChecksTheHash() {
        publish("");
        String hash = ada.home().orElseThrow().hash();

        assertThat(Stream.of(hash, hash).map(this::publish)).containsExactly("ok", "hash_conflict");
    }

    @Test
    void aClickInAViewCarriesItsStateAndATrigger() {
        publish("");
        for (View view : List.of(open(modal("Form", ROW)), ada.home().orElseThrow())) {
            ada.tick(view, "B");
            ada.click(view, "Go");
            assertThat(last().at("/container/view_id").asText()).isEqualTo(view.id());
            assertThat(last().at("/view/state/values/row/pick/selected_option/value")
                            .asText())
                    .isEqualTo("b");
            assertThat(withTrigger("views.open", modal("Next"))).isEqualTo("ok");
        }
    }

    @Test
    void anEmptyAckOfAPushedViewReturnsToTheOneBelow() {
        View first = open(modal("One"));
        ackWith("{'response_action':'push','view':" + modal("Two") + "}");
        ada.submit();
        ackWith("{}");
        ada.submit();

        assertThat(last().at("/view/previous_view_id").asText()).isEqualTo(first.id());
        assertThat(ada.modal()).contains(first);
    }

    @Test
    void anEditedReplyStaysInItsThread() {
        Message parent = post(section("question"));
        String ts = call("chat.postMessage", study, "'text':'old','thread_ts':'" + parent.ts() + "'")
                .path("ts")
                .asText();
        call("chat.update", study, "'text':'new','ts':'" + ts + "'");

        assertThat(study.thread(parent)).extracting(Message::text).containsExactly("new");
        assertThat(study.messages()).containsExactly(parent);
    }

    @Test
    void aDirectMessageIsEditedThroughItsConversationOnly() {
        String edit = "'text':'new','ts':"
                + call("chat.postMessage", "{'channel':'" + ada.id() + "','text':'old'}")
                        .path("ts");

        assertThat(outcome(call("chat.update", "{'channel':'" + ada.id() + "'," + edit + "}")))
                .isEqualTo("channel_not_found");
        assertThat(outcome(call("chat.update", ada.botChat(), edit))).isEqualTo("ok");
    }

    private String publish(String hash) {
        return outcome(call(
                "views.publish",
                "{'user_id':'" + ada.id() + "','hash':'" + hash + "','view':{'type':'home','blocks':[" + ROW + "]}}"));
    }
}
