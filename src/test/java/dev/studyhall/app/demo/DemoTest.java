package dev.studyhall.app.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.studyhall.platform.OperatorException;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.blockkit.Control;
import dev.studyhall.sandbox.wire.Json;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.Test;

class DemoTest {
    /** The day on which a weekday schedule would have nothing to show, and the one on which Britain's clocks change. */
    private static final LocalDate SUNDAY = LocalDate.parse("2027-03-28");

    @Test
    void opensOnTodaysQuestionAndNeverAnswersForTheViewer() throws Exception {
        try (Demo demo = new Demo(0, SUNDAY, () -> {})) {
            Channel study = demo.slack().channels().get(0);
            List<Message> posts = study.messages().stream()
                    .filter(message -> message.buttons().contains("A"))
                    .toList();
            Message today = posts.get(posts.size() - 1);

            assertThat(posts).hasSize(15);
            assertThat(LocalDate.ofInstant(today.postedAt(), ZoneOffset.UTC)).isEqualTo(SUNDAY);
            assertThat(study.thread(today)).isEmpty();
            assertThat(posts.subList(0, 14))
                    .allSatisfy(post -> assertThat(study.thread(post)).hasSize(1));
            assertThat(study.messages())
                    .filteredOn(it -> it.text().contains("The week in review"))
                    .hasSize(2);
            assertThat(study.messages()).anyMatch(it -> it.text().contains("Week 3 of 10"));
            assertThat(demo.slack().people()).allSatisfy(person -> {
                assertThat(person.ephemerals(study)).isEmpty();
                assertThat(person.modal()).isEmpty();
            });

            // Both have perfect attendance, so only being the viewer keeps one of them from answering.
            Person otter = demo.slack().people().get(0);
            Person heron = demo.slack().people().get(1);
            gesture(demo, Json.object().put("do", "next-day").put("as", heron.id()));

            assertThat(tapA(demo, otter, today)).contains("earlier");
            assertThat(tapA(demo, heron, today)).doesNotContain("earlier");
            assertThat(demo.slack().violations()).isEmpty();
        }
    }

    @Test
    void saysWhatToDoAboutABusyPort() throws Exception {
        try (ServerSocket other = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThatThrownBy(() -> new Demo(other.getLocalPort(), SUNDAY, () -> {}))
                    .isInstanceOf(OperatorException.class)
                    .hasMessageContainingAll("Port " + other.getLocalPort() + " is in use", "PORT=0");
        }
    }

    private static String tapA(Demo demo, Person person, Message post) throws Exception {
        Control button = Control.in(post.blocks()).get(0);
        gesture(
                demo,
                Json.object()
                        .put("do", "press")
                        .put("as", person.id())
                        .put("surface", post.id())
                        .put("block", button.blockId())
                        .put("action", button.actionId()));
        return person.modal().orElseThrow().text();
    }

    private static void gesture(Demo demo, JsonNode gesture) throws Exception {
        HttpRequest request = HttpRequest.newBuilder(demo.address().resolve("/gesture"))
                .header("Origin", demo.address().toString())
                .POST(HttpRequest.BodyPublishers.ofString(gesture.toString()))
                .build();
        HttpResponse<String> response = HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString());
        assertThat(Json.parse(response.body()).path("notice").textValue()).isEmpty();
    }
}
