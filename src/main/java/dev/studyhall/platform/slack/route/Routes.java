package dev.studyhall.platform.slack.route;

import static java.util.Objects.requireNonNull;

import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Screen;
import dev.studyhall.platform.slack.blocks.Text;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Which handler takes which verb, button and form. Each feature adds its own. */
public final class Routes {
    /** Where a button's screen goes. */
    public enum Place {
        /** Over the private screen that held the button. From a shared message, the same as {@link #ASIDE}. */
        IN_PLACE,
        /** In a modal of its own, leaving the screen that held the button as it is. */
        ASIDE,
        /** The Home tab itself, for a button on it. */
        HOME
    }

    record Button(Place place, boolean isAnswer, boolean opensModal, Function<Click, Screen> handler) {}

    enum FormKind {
        ANSWER,
        QUICK,
        ASKS_SLACK
    }

    record FormRoute(FormKind kind, Function<Submission, Screen> handler) {}

    /** What a member wrote to the bot. The event's id stays the same when Slack delivers it again. */
    public record DirectMessage(Member member, String channel, String eventId, String text) {}

    /** In characters. */
    public static final int MAX_COMMAND = 300;

    private static final Pattern FIRST_WORD = Pattern.compile("[\\s\\p{Z}`]*([^\\s\\p{Z}`]*)");

    /** The action id of every checkbox and radio button. A tick is acknowledged and nothing more. */
    public static final String TICK = "tick";

    /** The verb under which the handler of every other command is kept. It gets the whole text. */
    public static final String NO_VERB = "";

    /** For a click whose effect everyone can see. It is shown only to a member who was told to wait. */
    public static final Screen NO_REPLY = new Card("Studyhall", "Done.", List.of(Text.note("Done.")));

    private final Map<String, Verb> verbs = new HashMap<>();
    private final Map<String, Button> buttons = new HashMap<>();
    private final Map<String, FormRoute> forms = new HashMap<>();

    private Supplier<List<Screen>> warmUp = List::of;
    private Function<Member, Screen> home = member -> {
        throw MemberException.stale();
    };

    private Function<DirectMessage, Screen> directMessages = message -> NO_REPLY;

    /** Screens like those of a burst, to be drawn at start and shown to nobody. */
    public void warmUp(Supplier<List<Screen>> screens) {
        warmUp = screens;
    }

    public List<Screen> warmUp() {
        return warmUp.get();
    }

    public void home(Function<Member, Screen> handler) {
        home = handler;
    }

    public void directMessages(Function<DirectMessage, Screen> handler) {
        directMessages = handler;
    }

    public Verb verb(Function<Command, Screen> handler, String... spellings) {
        Verb verb = new Verb(handler);
        Arrays.stream(spellings).forEach(spelling -> Registry.putOnce(verbs, "command", spelling, verb));
        return verb;
    }

    /** Takes the action id {@code name}, and {@code name:detail}. */
    public void button(String name, Place place, Function<Click, Screen> handler) {
        Registry.putOnce(buttons, "action id", name, new Button(place, false, true, handler));
    }

    /** For a button that stores an answer. */
    public void answerButton(String name, Function<Click, Screen> handler) {
        Registry.putOnce(buttons, "action id", name, new Button(Place.IN_PLACE, true, true, handler));
    }

    /** For a button whose reply is a private line beside its message. A modal would cover what everyone is watching. */
    public void quietButton(String name, Function<Click, Screen> handler) {
        Registry.putOnce(buttons, "action id", name, new Button(Place.IN_PLACE, false, false, handler));
    }

    /** The same for one that stores an answer. */
    public void quietAnswerButton(String name, Function<Click, Screen> handler) {
        Registry.putOnce(buttons, "action id", name, new Button(Place.IN_PLACE, true, false, handler));
    }

    /** The submission is acknowledged once the handler has returned. If that is late, the form stays under a notice. */
    public void form(String callbackId, Function<Submission, Screen> handler) {
        Registry.putOnce(forms, "form", callbackId, new FormRoute(FormKind.QUICK, handler));
    }

    /** For a form that stores an answer. */
    public void answerForm(String callbackId, Function<Submission, Screen> handler) {
        Registry.putOnce(forms, "form", callbackId, new FormRoute(FormKind.ANSWER, handler));
    }

    /** For a handler that waits on Slack. If it is slow, the form closes and its screen follows as a direct message. */
    public void formThatAsksSlack(String callbackId, Function<Submission, Screen> handler) {
        Registry.putOnce(forms, "form", callbackId, new FormRoute(FormKind.ASKS_SLACK, handler));
    }

    public Set<String> verbs() {
        return verbs.keySet().stream().filter(verb -> !verb.equals(NO_VERB)).collect(Collectors.toSet());
    }

    public Verb forVerb(String verb) {
        return requireNonNull(verbs.get(verb));
    }

    /** The verb with which a command's text opens, or {@link #NO_VERB}. */
    public String verbOf(String text) {
        Matcher word = FIRST_WORD.matcher(text);
        String first = word.lookingAt() ? word.group(1).toLowerCase(Locale.ROOT) : NO_VERB;
        return verbs.containsKey(first) ? first : NO_VERB;
    }

    /** Takes a command whose arguments still hold its verb. */
    public Screen run(Command whole) {
        String text = whole.arguments();
        if (text.length() > MAX_COMMAND) {
            throw new MemberException(
                    "A command can have at most {} characters. Type `/quiz help` to see what I take.", MAX_COMMAND);
        }
        String verb = verbOf(text);
        String rest = verb.equals(NO_VERB) ? text : FIRST_WORD.matcher(text).replaceFirst("");
        return forVerb(verb)
                .handle(new Command(whole.member(), whole.channel(), whole.inChannel(), rest, whole.tapped()));
    }

    Function<DirectMessage, Screen> forDirectMessages() {
        return directMessages;
    }

    public Function<Member, Screen> forHome() {
        return home;
    }

    Button forButton(String name) {
        return buttons.getOrDefault(name, new Button(Place.ASIDE, false, true, click -> {
            throw MemberException.stale();
        }));
    }

    FormRoute forForm(String callbackId) {
        return forms.getOrDefault(callbackId, new FormRoute(FormKind.QUICK, submission -> {
            throw MemberException.stale();
        }));
    }
}
