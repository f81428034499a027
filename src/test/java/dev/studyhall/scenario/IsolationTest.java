package dev.studyhall.scenario;

import static dev.studyhall.scenario.Classroom.LONDON;
import static dev.studyhall.scenario.Classroom.last;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.sandbox.View;
import dev.studyhall.sandbox.wire.Json;
import dev.studyhall.scenario.Campus.School;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Nothing that one workspace sends reaches another's data. */
class IsolationTest {
    private record Button(String actionId, String value) {
        String kind() {
            return actionId.split(":", 2)[0];
        }
    }

    private record Form(String callbackId, String metadata, JsonNode values) {}

    @RegisterExtension
    final Campus campus = new Campus();

    private final Set<Button> buttons = new LinkedHashSet<>();
    private final Set<Form> forms = new LinkedHashSet<>();

    /** Remembers what a screen would send back. */
    private Surface note(Person reader, Surface surface) {
        surface.blocks().findParents("action_id").stream()
                .filter(control -> control.path("type").asText().equals("button"))
                .forEach(button -> buttons.add(new Button(
                        button.get("action_id").asText(), button.path("value").asText())));
        if (surface instanceof View view && view.json().has("submit")) {
            forms.add(new Form(
                    view.json().path("callback_id").asText(),
                    view.json().path("private_metadata").asText(),
                    reader.inputs(view)));
        }
        return surface;
    }

    private Surface walk(School in, Person person, Surface from, String... labels) {
        Surface surface = note(person, from);
        for (String label : labels) {
            surface = note(person, in.tap(person, surface, label));
        }
        return surface;
    }

    private Surface walk(School in, Person person, String command, String... labels) {
        return walk(in, person, in.type(person, command), labels);
    }

    private Surface preview(School in, int from, int to) {
        in.admin.fill(
                in.type(in.admin, "/quiz import vault"),
                "Or paste them",
                IntStream.rangeClosed(from, to)
                        .mapToObj("""
                        {"stem": "HUSH stem %d?", "options": [{"text": "Sound HUSH", "correct": true},
                          {"text": "Sound too", "correct": true}, {"text": "Flawed HUSH"}, {"text": "Flawed too"}]}"""::formatted)
                        .collect(Collectors.joining(",", "{\"questions\": [", "]}")));
        in.submit(in.admin);
        return note(in.admin, in.inFrontOf(in.admin));
    }

    /** Leaves the workspace with a live one of everything that a button or a form can name. */
    private void liveIn(School a) {
        Surface preview = preview(a, 1, 12);
        walk(a, a.admin, preview, preview.buttons().get(0));
        a.type(a.admin, "/quiz setup vault");
        campus.runTo("2027-01-04T09:30");
        Message post = last(a.posts());
        a.member.tick(walk(a, a.member, post, "A"), "A", "B");
        note(a.member, a.member.modal().orElseThrow());
        Surface report = walk(a, a.member, a.submit(a.member), "Report");
        a.member.tick(report, "The answer is wrong");
        a.member.fill(report, "What should it say?", "HUSH note");
        note(a.member, report);
        a.submit(a.member);
        note(a.admin, a.answerRight(a.admin, post));

        a.workspace.faults().dropRequest("chat.postMessage", 5);
        a.workspace.faults().fail("conversations.history", 5, "missing_scope");
        campus.runTo("2027-01-05T10:00");
        a.workspace.faults().clear();
        a.type(a.admin, "/quiz now");
        campus.runTo("2027-01-05T10:05");
        Stream.of(a.admin.directMessages(), a.channel.messages(), a.channel.thread(post))
                .flatMap(List::stream)
                .forEach(message -> note(a.admin, message));

        note(a.admin, a.answerRight(a.admin, walk(a, a.admin, "/quiz vault")));
        for (String command : List.of(
                "vault",
                "status",
                "season",
                "setup",
                "leaderboard",
                "history",
                "settings",
                "exams",
                "edit",
                "add vault")) {
            walk(a, a.admin, "/quiz " + command);
        }
        walk(a, a.admin, "/quiz exams vault", "Manage", "Choose owners");
        walk(a, a.admin, "/quiz exams vault", "Manage", "Undo");
        walk(a, a.admin, "/quiz reports", "Open", "Void");
        walk(a, a.admin, "/quiz reports", "Open", "Withdraw");
        Surface rekey = walk(a, a.admin, "/quiz reports", "Open", "Change the answer");
        a.admin.tick(rekey, TestBanks.letters(rekey, "Flawed HUSH").get(0) + ". Flawed HUSH");
        a.admin.fill(rekey, "Why", "The manual says so.");
        note(a.admin, rekey);
        Surface edit = walk(a, a.admin, "/quiz reports", "Open", "Edit");
        a.admin.fill(edit, "Question", "HUSH draft?");
        note(a.admin, a.submit(a.admin));
        walk(a, a.admin, "/quiz mock vault 5", "Finish", "Submit exam");
        walk(a, a.admin, "/quiz mock vault 5");
        a.admin.openHome();
        campus.settle();
        note(a.admin, a.admin.home().orElseThrow());
        preview(a, 13, 14);
        walk(a, a.admin, "/quiz import");
        campus.settle();
    }

    @Test
    void noButtonOrFormOfOneWorkspaceDoesAnythingToItFromAnother() {
        campus.open(TestBanks.of(5, 2));
        School a = campus.school("a");
        School b = campus.school("b");
        liveIn(a);
        assertThat(buttons)
                .extracting(Button::kind)
                .contains(
                        "answer",
                        "submit",
                        "next",
                        "reopen",
                        "report",
                        "post_again",
                        "season",
                        "board",
                        "manage",
                        "export",
                        "owners",
                        "undo_import",
                        "undo_import_sure",
                        "import_confirm",
                        "import_cancel",
                        "import_page",
                        "edit",
                        "rekey",
                        "draft_save",
                        "draft_resume",
                        "void_sure",
                        "withdraw_sure",
                        "mock_pick",
                        "mock_finish",
                        "mock_debrief",
                        "mock_resume",
                        "dismiss");
        assertThat(forms)
                .extracting(Form::callbackId)
                .contains("pad", "report", "setup", "owners", "rekey", "question");
        // These appear only on long screens or rare ones, and take the same ids.
        for (String actionId : List.of(
                "breakdown:1",
                "closing:1",
                "draft_page:1",
                "try_question",
                "admit",
                "case:1",
                "import_numbering:FROM_ONE")) {
            List.copyOf(buttons).stream()
                    .filter(button -> Set.of("answer", "draft_save", "import_confirm", "edit")
                            .contains(button.kind()))
                    .forEach(button -> buttons.add(new Button(actionId, button.value())));
        }
        // As a guest, A's admin has the very id that owns A's practice, drafts and previews.
        Person guest = b.workspace.addGuest(a.admin);
        b.channel.add(guest);
        Message carrier = last(b.posts());
        List<String> before = campus.rowsWith(a.workspace.teamId());
        List<String> ids = campus.column("select id from posts where workspace_id = ?", a.workspace.teamId());
        assertThat(campus.slack.violations()).isEmpty();
        campus.slack.clearLog();

        List<Object> seen = new ArrayList<>();
        for (Person intruder : List.of(b.admin, guest)) {
            for (Button button : buttons) {
                intruder.reload();
                seen.add(intruder.clickAltered(carrier, "A", payload -> {
                    ((ObjectNode) payload.at("/actions/0"))
                            .put("action_id", button.actionId())
                            .put("value", button.value());
                    ((ObjectNode) payload.get("channel")).put("id", a.channel.id());
                    ((ObjectNode) payload.get("user")).put("team_id", a.workspace.teamId());
                }));
                campus.bot().awaitReplies();
            }
            for (Form form : forms) {
                b.tap(intruder, carrier, "A");
                seen.add(intruder.submitAltered(payload -> {
                    ObjectNode view = (ObjectNode) payload.get("view");
                    view.put("callback_id", form.callbackId()).put("private_metadata", form.metadata());
                    view.putObject("state").set("values", form.values());
                    ((ObjectNode) payload.get("team")).put("id", a.workspace.teamId());
                }));
                campus.bot().awaitReplies();
            }
        }
        campus.settle();

        assertThat(campus.rowsWith(a.workspace.teamId())).isEqualTo(before);
        assertThat(a.workspace.calls()).isEmpty();
        assertThat(b.workspace.calls()).hasSizeGreaterThan(buttons.size());
        assertThat(seen + " " + b.workspace.calls() + campus.rowsWith(b.workspace.teamId()))
                .doesNotContain("HUSH", a.member.id())
                .doesNotContain(ids);
        assertThat(campus.log).noneMatch(line -> line.startsWith("ERROR"));
        // A hint names an input of the replayed form, which the form that carried it lacks.
        assertThat(campus.slack.violations()).allMatch(violation -> violation.startsWith("view_submission pad"));
        campus.slack.clearLog();
    }

    @Test
    void aReKeyOfABuiltInQuestionStaysInItsWorkspace() {
        campus.open(TestBanks.of(1, 1));
        School a = campus.school("a");
        School b = campus.school("b");
        campus.runTo("2027-01-04T09:30");
        for (School school : List.of(a, b)) {
            school.answerRight(school.admin, last(school.posts()));
        }
        List<String> before = campus.rowsWith(b.workspace.teamId());

        a.tap(a.admin, a.rekey("q1", "Flawed plan 2"), "Save");
        campus.settle();

        assertThat(a.type(a.admin, "/quiz leaderboard").text()).contains("0 right of 1");
        assertThat(campus.rowsWith(b.workspace.teamId())).isEqualTo(before);
        assertThat(b.type(b.admin, "/quiz leaderboard").text()).contains("1 right of 1");
        assertThat(b.answerRight(b.member, last(b.posts())).text())
                .contains("✅ Correct")
                .doesNotContain("corrected");
    }

    @Test
    void aGuestCountsWhereTheyAnswerAndLeavesTheirPowersAtHome() {
        campus.open(TestBanks.of(3, 2));
        School host = campus.school("host");
        School home = campus.school("home");
        Person neighbour = host.workspace.addGuest(home.admin);
        Person stranger = host.workspace.addGuest("stranger", LONDON);
        Stream.of(neighbour, stranger).forEach(host.channel::add);
        campus.runTo("2027-01-04T09:30");

        for (Person guest : List.of(neighbour, stranger)) {
            Surface breakdown = host.answerRight(guest, last(host.posts()));
            assertThat(breakdown.text()).contains("1 point");
            guest.clickAltered(
                    breakdown,
                    "Report",
                    payload -> ((ObjectNode) payload.at("/actions/0")).put("action_id", "void_sure"));
            assertThat(host.inFrontOf(guest).text()).contains("Only that channel's organisers");
        }

        assertThat(campus.column("select workspace_id from answers")).hasSize(2).containsOnly(host.workspace.teamId());
    }

    @Test
    void aWorkspaceThatNeverCameThroughOAuthGetsTheLinkAndNoRow() {
        campus.open(TestBanks.of(3, 1));
        School stranger = campus.visitor("stranger");
        stranger.workspace.install();

        assertThat(stranger.type(stranger.admin, "/quiz setup pmle").text()).contains("Install it again");
        assertThat(stranger.admin.openHome().ok()).isTrue();
        assertThat(campus.rowsWith(stranger.workspace.teamId())).isEmpty();
    }

    @Test
    void oneWorkspaceCannotMoveAnothersChannel() {
        campus.open(TestBanks.of(3, 1));
        School a = campus.school("a");
        School b = campus.school("b");
        Channel lure = b.workspace.addChannel("lure", b.admin);

        b.workspace.sendEvent(Json.object()
                .put("type", "channel_id_changed")
                .put("old_channel_id", a.channel.id())
                .put("new_channel_id", lure.id()));
        campus.runTo("2027-01-04T09:30");

        assertThat(a.posts()).hasSize(1);
        assertThat(lure.messages()).isEmpty();
    }
}
