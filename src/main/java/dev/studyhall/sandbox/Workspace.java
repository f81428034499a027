package dev.studyhall.sandbox;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.api.MethodDispatcher;
import dev.studyhall.sandbox.api.ResponseUrls;
import dev.studyhall.sandbox.api.TriggerIds;
import dev.studyhall.sandbox.blockkit.GeneratedIds;
import dev.studyhall.sandbox.client.InputDrafts;
import dev.studyhall.sandbox.client.Interactions;
import dev.studyhall.sandbox.client.ModalSubmissions;
import dev.studyhall.sandbox.events.Ack;
import dev.studyhall.sandbox.events.Event;
import dev.studyhall.sandbox.events.Payloads;
import dev.studyhall.sandbox.faults.Faults;
import dev.studyhall.sandbox.files.FileStore;
import dev.studyhall.sandbox.files.SlackFile;
import dev.studyhall.sandbox.install.AppInstallation;
import dev.studyhall.sandbox.install.RegisteredApp;
import dev.studyhall.sandbox.wire.Json;
import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;

/** One workspace, with its own bot, people, channels and rate limits. Each part is thread-safe, so it has no lock. */
public final class Workspace {
    /** Slack promises no order for the two events of an uninstall. */
    public enum UninstallOrder {
        UNINSTALLED_FIRST,
        REVOKED_FIRST
    }

    private static final String OUTSIDE_TEAM_ID = "T0OUTSIDE";

    public final SharedState shared;
    public final Clock clock;
    public final ActivityLog activity;
    public final RegisteredApp app;
    public final AppInstallation installation;
    public final WorkspaceDirectory directory = new WorkspaceDirectory(this);
    public final FileStore files = new FileStore(this);
    public final InputDrafts drafts = new InputDrafts(files);
    public final TriggerIds triggers;
    public final ResponseUrls responseUrls;
    public final Payloads payloads = new Payloads(this);
    final Interactions interactions = new Interactions(this);
    final ModalSubmissions submissions = new ModalSubmissions(this);
    public final MethodDispatcher methods = new MethodDispatcher(this);

    private final String teamId;
    private final String name;
    private final Faults faults;

    Workspace(SharedState shared, String key, String name) {
        this.shared = shared;
        this.clock = shared.clock;
        this.activity = shared.activity;
        this.app = shared.app;
        this.teamId = "T" + key;
        this.name = name;
        this.faults = new Faults(clock, shared.faults);
        this.installation = new AppInstallation(key, token -> shared.issued(token, this));
        this.triggers = new TriggerIds(teamId, clock, faults);
        this.responseUrls = new ResponseUrls(this, teamId);
    }

    public String teamId() {
        return teamId;
    }

    public String name() {
        return name;
    }

    /** The latest one, even if it no longer works. */
    public String botToken() {
        return installation.token();
    }

    public String botUserId() {
        return installation.botUserId;
    }

    public boolean isInstalled() {
        return installation.isPresent();
    }

    /** Grants the manifest's scopes without OAuth, so the app is not told. */
    public void install() {
        installation.install(app.scopes());
    }

    /** The app gets no event, and {@code token_revoked} until the next install. */
    public void revokeBotToken() {
        installation.revoke();
    }

    /** The bot leaves its channels, its token answers {@code account_inactive}, and the app gets the events it asked for. */
    public List<Event> uninstall(UninstallOrder order) {
        List<Event> events = uninstallQuietly(order);
        events.forEach(Event::deliverIfSubscribed);
        return events;
    }

    /** Returns the events undelivered, for a test to send late or never. */
    public List<Event> uninstallQuietly(UninstallOrder order) {
        installation.remove();
        channels().stream()
                .filter(channel -> channel.kind() != Channel.Kind.DIRECT)
                .forEach(Channel::removeBot);
        ObjectNode revocation = Json.object().put("type", "tokens_revoked");
        revocation.putObject("tokens").putArray("bot").add(botUserId());
        Event revoked = Event.of(this, revocation);
        Event uninstalled = Event.of(this, Json.object().put("type", "app_uninstalled"));
        return order == UninstallOrder.REVOKED_FIRST ? List.of(revoked, uninstalled) : List.of(uninstalled, revoked);
    }

    /** Delivers any event once, whatever the manifest asks for. */
    /** Tells an app that has asked for {@code message.im} of a new direct message. */
    public void announce(Channel channel, Message message) {
        if (channel.kind() == Channel.Kind.DIRECT
                && app.subscribesTo("message.im")
                && installation.scopes().contains("im:history")) {
            ObjectNode event = message.json().deepCopy();
            sendEvent(event.put("channel", channel.id()).put("channel_type", "im"));
        }
    }

    public Ack sendEvent(ObjectNode event) {
        return Event.of(this, event).deliver();
    }

    public Person addPerson(String name, ZoneId zone) {
        return add(name, Person.Role.MEMBER, zone, teamId);
    }

    public Person addAdmin(String name, ZoneId zone) {
        return add(name, Person.Role.ADMIN, zone, teamId);
    }

    public Person addOwner(String name, ZoneId zone) {
        return add(name, Person.Role.OWNER, zone, teamId);
    }

    /** A Slack Connect guest from a workspace that does not have the app. Add them to a channel to share it. */
    public Person addGuest(String name, ZoneId zone) {
        return add(name, Person.Role.MEMBER, zone, OUTSIDE_TEAM_ID);
    }

    /** Someone of another workspace here as a guest, with the id and the role that they have there. */
    public Person addGuest(Person outsider) {
        if (directory.person(outsider.id()).isPresent()) {
            throw new IllegalArgumentException(outsider + " is already in " + this);
        }
        return directory.add(new Person(this, outsider.account(), outsider.zone()));
    }

    public Channel addChannel(String name, Person... members) {
        return directory.addChannel(Channel.Kind.PUBLIC, name, members);
    }

    public Channel addPrivateChannel(String name, Person... members) {
        return directory.addChannel(Channel.Kind.PRIVATE, name, members);
    }

    public Channel addDirectChat(Person first, Person second) {
        return directory.addChannel(Channel.Kind.DIRECT, first.name() + "-" + second.name(), first, second);
    }

    public List<Person> people() {
        return directory.people();
    }

    public List<Channel> channels() {
        return directory.channels();
    }

    /** Any file, shared or not. */
    public Optional<SlackFile> file(String id) {
        return files.find(id);
    }

    /** Faults for this workspace alone. They apply before those for all workspaces. */
    public Faults faults() {
        return faults;
    }

    public List<Call> calls() {
        return activity.calls().stream()
                .filter(call -> call.teamId().equals(teamId))
                .toList();
    }

    @Override
    public String toString() {
        return name;
    }

    public String nextId(String prefix) {
        return shared.nextId(prefix);
    }

    public JsonNode withIds(JsonNode blocks) {
        return GeneratedIds.fill(blocks, () -> nextId("auto"));
    }

    private Person add(String name, Person.Role role, ZoneId zone, String homeTeamId) {
        return directory.add(new Person(this, new Person.Account(nextId("U"), name, role, homeTeamId), zone));
    }
}
