package dev.studyhall.sandbox;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.wire.HttpFront;
import dev.studyhall.sandbox.wire.SignedHttp;
import dev.studyhall.sandbox.wire.SocketHub;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** One Slack workspace on free loopback ports, with one app installed. Safe to use from many threads. */
public final class Sandbox implements AutoCloseable {
    private final Workspace workspace;
    private final Faults faults;
    private final SocketHub sockets;
    private final HttpFront http;
    private final Courier courier;
    private final Interactions interactions;
    private final Submissions submissions;

    private Sandbox(Clock clock) {
        workspace = new Workspace(clock, this::origin);
        faults = workspace.faults;
        Triggers triggers = new Triggers(workspace, faults);
        ResponseUrls responseUrls = new ResponseUrls(workspace);
        sockets = new SocketHub(Installation.APP_ID, workspace.journal::changed, workspace.journal::violated);
        WebApi api = new WebApi(workspace, faults, triggers, responseUrls, sockets.url());
        http = new HttpFront(api::delay, api::answer);
        courier = new Courier(workspace.journal, sockets);
        Payloads payloads = new Payloads(workspace, triggers, responseUrls, http.origin());
        interactions = new Interactions(workspace, payloads, courier, responseUrls);
        submissions = new Submissions(workspace, payloads, courier);
    }

    public static Sandbox start(Clock clock) {
        return new Sandbox(clock);
    }

    public String apiUrl() {
        return http.origin() + "/api/";
    }

    public String botToken() {
        return workspace.app.botToken;
    }

    public String appToken() {
        return workspace.app.appToken;
    }

    public String signingSecret() {
        return workspace.app.signingSecret;
    }

    public String teamId() {
        return Installation.TEAM_ID;
    }

    public String botUserId() {
        return Installation.BOT_USER_ID;
    }

    /** Grants exactly the manifest's bot scopes and commands, in place of every scope and {@code /quiz}. */
    public void install(JsonNode manifest) {
        workspace.app.install(manifest);
    }

    public boolean hasHomeTab() {
        return workspace.app.hasHomeTab();
    }

    /** Lasts until the next install. */
    public void revokeBotToken() {
        workspace.app.revoke();
    }

    /** Replaces Socket Mode. Signatures are dated by the sandbox's clock. */
    public void deliverOverHttp(URI requestUrl) {
        deliverOverHttp(requestUrl, workspace.clock);
    }

    /** For an app that checks a signature's age on another clock, as Bolt's own verifier does on the system's. */
    public void deliverOverHttp(URI requestUrl, Clock signingClock) {
        courier.use(new SignedHttp(requestUrl, signingSecret(), signingClock));
    }

    public void awaitSocket(Duration patience) {
        await(patience, () -> openSockets() > 0);
    }

    public int openSockets() {
        return sockets.connections();
    }

    /** The present connections stop counting at once, so {@link #awaitSocket} then waits for a new one. */
    public void disconnectSockets(String reason) {
        sockets.disconnect(reason);
    }

    /** Delivers an Events API event, such as {@code app_uninstalled}, once. */
    public Ack sendEvent(ObjectNode event) {
        return interactions.event(event);
    }

    public Person addPerson(String name, ZoneId zone) {
        return add(name, Person.Role.MEMBER, zone);
    }

    public Person addAdmin(String name, ZoneId zone) {
        return add(name, Person.Role.ADMIN, zone);
    }

    public Person addOwner(String name, ZoneId zone) {
        return add(name, Person.Role.OWNER, zone);
    }

    public Channel addChannel(String name, Person... members) {
        return workspace.addChannel(Channel.Kind.PUBLIC, name, members);
    }

    public Channel addPrivateChannel(String name, Person... members) {
        return workspace.addChannel(Channel.Kind.PRIVATE, name, members);
    }

    public Channel addDirectChat(Person first, Person second) {
        return workspace.addChannel(Channel.Kind.DIRECT, first.name() + "-" + second.name(), first, second);
    }

    public List<Person> people() {
        return workspace.people();
    }

    public List<Channel> channels() {
        return workspace.channels();
    }

    /** Any file, shared or not. */
    public Optional<SlackFile> file(String id) {
        return workspace.files.find(id);
    }

    public Faults faults() {
        return faults;
    }

    public List<Call> calls() {
        return workspace.journal.calls();
    }

    /** The app's programming faults. Injected faults and refusals that a correct app can meet are left out. */
    public List<String> violations() {
        return workspace.journal.violations();
    }

    /** Forgets calls and violations, which otherwise pile up for as long as the sandbox runs. */
    public void clearLog() {
        workspace.journal.clear();
    }

    /** The scopes that an accepted call or a command needed. */
    public Set<String> scopesUsed() {
        return workspace.journal.scopesUsed();
    }

    /** Grows whenever something that a person sees may have changed. */
    public long changes() {
        return workspace.journal.changes();
    }

    /** Waits in real time for a condition on the sandbox's own state, testing it after each change. */
    public void await(Duration patience, BooleanSupplier condition) {
        if (!workspace.journal.await(patience, condition)) {
            throw new IllegalStateException("Still waiting after " + patience + "; violations: " + violations());
        }
    }

    @Override
    public void close() {
        sockets.close();
        http.close();
    }

    private String origin() {
        return http.origin();
    }

    private Person add(String name, Person.Role role, ZoneId zone) {
        return workspace.add(new Person(workspace, interactions, submissions, name, role, zone));
    }
}
