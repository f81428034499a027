package dev.studyhall.features.chat;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Everyday ways to ask for a command. */
public final class PlainRequests {
    private record Request(Pattern words, String command) {
        Request(String words, String command) {
            this(Pattern.compile("(?i)(?:show (?:me )?)?(?:my )?(?:" + words + ")$"), command);
        }
    }

    /** A mention of the bot or the command's name before the words that count, and politeness around them. */
    private static final Pattern FILLER = Pattern.compile(
            "(?i)^[\\s`]*+(?:<@\\w++>[\\s,:]*+)?(?:/\\w++\\s*+|quiz\\s++)?(?:please\\s++)?|(?<=\\w)(?:,? please)?[?!.\\s]*+$");

    /** Slack makes a link of whatever looks like an address. */
    private static final Pattern LINK = Pattern.compile("<http[^|<>]*+\\|([^<>]*+)>");

    private static final List<Request> REQUESTS = List.of(
            new Request(
                    "(?:stop|pause|cancel|no more|turn off) (?:the |my )?reminders?|stop reminding me|unsubscribe",
                    "remind off"),
            new Request("quiz|start|next|continue|today['’]?s set", "today"),
            new Request("(\\d+) ?min(?:ute)?s?(?: a day)?", "today $1"),
            new Request("cheat.?sheet(.*)", "cheatsheet$1"),
            new Request("notes|notebook|saved(?: questions)?", "saved"),
            new Request("mistakes|misses", "history misses"),
            new Request("(stats|progress|history|leaderboard|goal|settings)", "$1"),
            new Request("should I book.*|am I ready.*", "book"),
            new Request("exam is (?:on )?(.+)", "goal $1"),
            new Request("(?:delete|erase) my data", "forget me"));

    private PlainRequests() {}

    /** The command that the text asks for, or else the text without its filler. */
    public static String asCommand(String typed) {
        String text = FILLER.matcher(LINK.matcher(typed).replaceAll("$1")).replaceAll("");
        for (Request request : REQUESTS) {
            Matcher words = request.words().matcher(text);
            if (words.matches()) {
                return words.replaceFirst(request.command());
            }
        }
        return text;
    }
}
