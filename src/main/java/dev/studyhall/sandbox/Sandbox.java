package dev.studyhall.sandbox;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.wire.HttpFront;
import dev.studyhall.sandbox.wire.SignedHttp;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;

/**
 * Slack on free loopback ports, with one app. It starts with one workspace that has the app installed, and the methods
 * about people, channels and the bot are short for that workspace's. Safe to use from many threads.
 */
public final class Sandbox implements AutoCloseable {
    private final Platform platform;
    private final HttpFront http;
    private final Workspace workspace;

    private Sandbox(Clock clock) {
        platform = new Platform(clock, this::origin);
        http = new HttpFront(new WebApi(platform)::plan);
        workspace = platform.addWorkspace("0SANDBOX", "sandbox");
        workspace.install();
    }

    public static Sandbox start(Clock clock) {
        return new Sandbox(clock);
    }

    public String apiUrl() {
        return http.origin() + "/api/";
    }

    public String botToken() {
        return workspace.botToken();
    }

    public String appToken() {
        return platform.app.token;
    }

    public String signingSecret() {
        return platform.app.signingSecret;
    }

    public String clientId() {
        return App.CLIENT_ID;
    }

    public String clientSecret() {
        return platform.app.clientSecret;
    }

    public String authorizeUrl() {
        return origin() + ConsentPage.PATH;
    }

    /** The one that the sandbox started with. */
    public Workspace workspace() {
        return workspace;
    }

    /** It does not have the app until someone installs it. */
    public Workspace addWorkspace(String name) {
        return platform.addWorkspace(platform.nextId(""), name);
    }

    /** Oldest first. */
    public List<Workspace> workspaces() {
        return platform.workspaces();
    }

    public String teamId() {
        return workspace.teamId();
    }

    public String botUserId() {
        return workspace.botUserId();
    }

    /** Grants exactly the manifest's bot scopes and commands wherever the app is installed, in place of every scope and {@code /quiz}. */
    public void install(JsonNode manifest) {
        platform.app.configure(manifest);
        workspaces().forEach(each -> each.installation.regrant(platform.app.scopes()));
    }

    public boolean hasHomeTab() {
        return platform.app.hasHomeTab();
    }

    /** Lasts until the next install. */
    public void revokeBotToken() {
        workspace.revokeBotToken();
    }

    /** Replaces Socket Mode. Signatures are dated by the sandbox's clock. */
    public void deliverOverHttp(URI requestUrl) {
        deliverOverHttp(requestUrl, platform.clock);
    }

    /** For an app that checks a signature's age on another clock, as Bolt's own verifier does on the system's. */
    public void deliverOverHttp(URI requestUrl, Clock signingClock) {
        platform.courier.use(new SignedHttp(List.of(requestUrl), signingSecret(), signingClock));
    }

    /** Replicas take turns, and one that refuses the connection is passed over. */
    public void deliverOverHttp(List<URI> requestUrls) {
        platform.courier.use(new SignedHttp(requestUrls, signingSecret(), platform.clock));
    }

    public void awaitSocket(Duration patience) {
        await(patience, () -> openSockets() > 0);
    }

    public int openSockets() {
        return platform.sockets.connections();
    }

    /** The present connections stop counting at once, so {@link #awaitSocket} then waits for a new one. */
    public void disconnectSockets(String reason) {
        platform.sockets.disconnect(reason);
    }

    /** Cuts the connections without a {@code disconnect} message. */
    public void dropSockets() {
        platform.sockets.drop();
    }

    /** Those of every workspace, oldest first, for a test to deliver again. */
    public List<Event> events() {
        return platform.journal.events();
    }

    /** Delivers an Events API event, such as {@code app_uninstalled}, once. */
    public Ack sendEvent(ObjectNode event) {
        return workspace.sendEvent(event);
    }

    public Person addPerson(String name, ZoneId zone) {
        return workspace.addPerson(name, zone);
    }

    public Person addAdmin(String name, ZoneId zone) {
        return workspace.addAdmin(name, zone);
    }

    public Person addOwner(String name, ZoneId zone) {
        return workspace.addOwner(name, zone);
    }

    public Channel addChannel(String name, Person... members) {
        return workspace.addChannel(name, members);
    }

    public Channel addPrivateChannel(String name, Person... members) {
        return workspace.addPrivateChannel(name, members);
    }

    public Channel addDirectChat(Person first, Person second) {
        return workspace.addDirectChat(first, second);
    }

    public List<Person> people() {
        return workspace.people();
    }

    public List<Channel> channels() {
        return workspace.channels();
    }

    /** Any file, shared or not. */
    public Optional<SlackFile> file(String id) {
        return workspace.file(id);
    }

    /** Trouble for all workspaces. A count is shared: it runs down whichever of them is struck. */
    public Faults faults() {
        return platform.faults;
    }

    public List<Call> calls() {
        return platform.journal.calls();
    }

    /** The app's programming faults. Injected faults and refusals that a correct app can meet are left out. */
    public List<String> violations() {
        return platform.journal.violations();
    }

    /** Forgets calls, events and violations, which otherwise pile up for as long as the sandbox runs. */
    public void clearLog() {
        platform.journal.clear();
    }

    /** The scopes that an accepted call or a command needed. */
    public Set<String> scopesUsed() {
        return platform.journal.scopesUsed();
    }

    /** Grows whenever something that a person sees may have changed. */
    public long changes() {
        return platform.journal.changes();
    }

    /** Waits in real time for a condition on the sandbox's own state, testing it after each change. */
    public void await(Duration patience, BooleanSupplier condition) {
        if (!platform.journal.await(patience, condition)) {
            throw new IllegalStateException("Still waiting after " + patience + "; violations: " + violations());
        }
    }

    @Override
    public void close() {
        platform.sockets.close();
        http.close();
    }

    private String origin() {
        return http.origin();
    }
}
