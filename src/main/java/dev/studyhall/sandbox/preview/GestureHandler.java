package dev.studyhall.sandbox.preview;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Sandbox;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.sandbox.events.Ack;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Performs a gesture (the page's JSON for one click, entry or command) and returns what the person then sees. */
final class GestureHandler {
    /** These gestures load the screen again, which on the Home tab counts as opening it. */
    private static final Set<String> RELOADING_GESTURES = Set.of("look", "next-day", "next-week");

    private final Sandbox slack;
    private final PreviewHost host;

    GestureHandler(Sandbox slack, PreviewHost host) {
        this.slack = slack;
        this.host = host;
    }

    /** An unknown person or conversation stands for the first, since a bookmark can outlive its workspace. */
    synchronized ObjectNode perform(JsonNode gesture, byte[] attachment) {
        Person person = slack.people().stream()
                .filter(it -> it.id().equals(gesture.path("as").asText()))
                .findFirst()
                .orElseGet(() -> slack.people().get(0));
        PageState snapshot = new PageState(slack, host, person);
        Channel channel = snapshot.conversation(gesture.path("in").asText());
        int violationsBefore = slack.violations().size();
        String notice = "";
        boolean atHome = channel.kind() == Channel.Kind.DIRECT
                && gesture.path("tab").asText().equals("home");
        try {
            act(person, channel, gesture, attachment);
            // Slack never tells the person how the event went, so its ack is not checked.
            if (atHome
                    && slack.hasHomeTab()
                    && RELOADING_GESTURES.contains(gesture.path("do").asText())) {
                person.openHome();
            }
        } catch (IllegalArgumentException | IllegalStateException refused) {
            notice = String.valueOf(refused.getMessage());
        }
        host.settle(person);
        List<String> violations = slack.violations();
        if (violations.size() > violationsBefore) {
            notice = "Slack would have refused what the app sent. " + violations.get(violationsBefore);
        }
        return snapshot.of(channel).put("tab", atHome ? "home" : "messages").put("notice", notice);
    }

    private void act(Person person, Channel channel, JsonNode gesture, byte[] attachment) {
        String block = gesture.path("block").asText();
        String action = gesture.path("action").asText();
        switch (gesture.path("do").asText()) {
            case "look" -> {}
            case "type" -> type(person, channel, gesture.path("text").asText().strip());
            case "press" -> check(person.press(surface(person, gesture), block, action));
            case "enter" -> {
                List<String> values = gesture.path("values")
                        .valueStream()
                        .map(JsonNode::asText)
                        .toList();
                person.enter(surface(person, gesture), block, action, values).ifPresent(GestureHandler::check);
            }
            case "attach" ->
                person.attach(
                        surface(person, gesture),
                        block,
                        action,
                        gesture.path("name").asText(),
                        attachment);
            case "detach" -> person.detach(gesture.path("file").asText());
            case "submit" -> check(person.submit());
            case "back" -> person.modal().ifPresent(top -> person.closeModal());
            case "dismiss" -> {
                while (person.modal().isPresent()) {
                    person.closeModal();
                }
            }
            case "next-day" -> host.nextDay(person);
            case "next-week" -> host.nextWeek(person);
            default -> throw new IllegalArgumentException("The preview does not know that gesture.");
        }
    }

    private static void type(Person person, Channel channel, String line) {
        if (line.isEmpty()) {
            return;
        }
        if (!line.startsWith("/")) {
            person.say(channel, line.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"));
            return;
        }
        switch (line.split("\\s+", 2)[0].toLowerCase(Locale.ROOT)) {
            case "/invite" -> {
                requireAboutTheApp(channel, line);
                channel.inviteBot();
                person.say(channel, "_added Studyhall to the channel_");
            }
            case "/remove", "/kick" -> {
                requireAboutTheApp(channel, line);
                channel.removeBot();
                person.say(channel, "_removed Studyhall from the channel_");
            }
            default -> check(person.type(channel, line));
        }
    }

    private static void requireAboutTheApp(Channel channel, String line) {
        if (channel.kind() == Channel.Kind.DIRECT || !line.matches("(?i)\\S+\\s+@?studyhall")) {
            throw new IllegalArgumentException("Here that works only in a channel, and only for @Studyhall.");
        }
    }

    private static Surface surface(Person person, JsonNode gesture) {
        return person.surface(gesture.path("surface").asText())
                .orElseThrow(() -> new IllegalArgumentException("That is no longer on your screen."));
    }

    private static void check(Ack ack) {
        if (!ack.ok()) {
            throw new IllegalStateException("The app did not respond. Please try again.");
        }
    }
}
