package dev.studyhall.sandbox;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.api.WebApi;
import dev.studyhall.sandbox.events.Ack;
import dev.studyhall.sandbox.events.Event;
import dev.studyhall.sandbox.faults.Faults;
import dev.studyhall.sandbox.files.SlackFile;
import dev.studyhall.sandbox.install.ConsentPage;
import dev.studyhall.sandbox.install.RegisteredApp;
import dev.studyhall.sandbox.wire.SandboxHttpServer;
import dev.studyhall.sandbox.wire.SignedHttpTransport;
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
 * about people, channels and the bot are shortcuts to that workspace. Safe to use from many threads.
 */
public final class Sandbox implements AutoCloseable {
    private final SharedState shared;
    private final SandboxHttpServer http;
    private final Workspace workspace;

    private Sandbox(Clock clock) {
        shared = new SharedState(clock, this::origin);
        http = new SandboxHttpServer(new WebApi(shared)::plan);
        workspace = shared.addWorkspace("0SANDBOX", "sandbox");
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
        return shared.app.token;
    }

    public String signingSecret() {
        return shared.app.signingSecret;
    }

    public String clientId() {
        return RegisteredApp.CLIENT_ID;
    }

    public String clientSecret() {
        return shared.app.clientSecret;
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
        return shared.addWorkspace(shared.nextId(""), name);
    }

    /** Oldest first. */
    public List<Workspace> workspaces() {
        return shared.workspaces();
    }

    public String teamId() {
        return workspace.teamId();
    }

    public String botUserId() {
        return workspace.botUserId();
    }

    /** Grants exactly the manifest's bot scopes and commands wherever the app is installed, in place of every scope and {@code /quiz}. */
    public void install(JsonNode manifest) {
        shared.app.configure(manifest);
        workspaces().forEach(each -> each.installation.regrant(shared.app.scopes()));
    }

    public boolean hasHomeTab() {
        return shared.app.hasHomeTab();
    }

    /** Lasts until the next install. */
    public void revokeBotToken() {
        workspace.revokeBotToken();
    }

    /** Replaces Socket Mode. Signatures are dated by the sandbox's clock. */
    public void deliverOverHttp(URI requestUrl) {
        deliverOverHttp(requestUrl, shared.clock);
    }

    /** For an app that checks a signature's age on another clock, as Bolt's own verifier does on the system's. */
    public void deliverOverHttp(URI requestUrl, Clock signingClock) {
        shared.sender.use(new SignedHttpTransport(List.of(requestUrl), signingSecret(), signingClock));
    }

    /** Replicas take turns, and one that refuses the connection is skipped. */
    public void deliverOverHttp(List<URI> requestUrls) {
        shared.sender.use(new SignedHttpTransport(requestUrls, signingSecret(), shared.clock));
    }

    public void awaitSocket(Duration timeout) {
        await(timeout, () -> openSockets() > 0);
    }

    public int openSockets() {
        return shared.sockets.connections();
    }

    /** The present connections stop counting at once, so {@link #awaitSocket} then waits for a new one. */
    public void disconnectSockets(String reason) {
        shared.sockets.disconnect(reason);
    }

    /** Cuts the connections without a {@code disconnect} message. */
    public void dropSockets() {
        shared.sockets.drop();
    }

    /** Those of every workspace, oldest first, for a test to deliver again. */
    public List<Event> events() {
        return shared.activity.events();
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

    /** Faults for all workspaces. A count is shared: a call from any workspace uses it up. */
    public Faults faults() {
        return shared.faults;
    }

    public List<Call> calls() {
        return shared.activity.calls();
    }

    /** The app's programming errors. Injected faults, and errors that a correct app can also get, are left out. */
    public List<String> violations() {
        return shared.activity.violations();
    }

    /** Forgets calls, events and violations, which otherwise pile up for as long as the sandbox runs. */
    public void clearLog() {
        shared.activity.clear();
    }

    /** The scopes that an accepted call or a command needed. */
    public Set<String> scopesUsed() {
        return shared.activity.scopesUsed();
    }

    /** Grows whenever something that a person sees may have changed. */
    public long changes() {
        return shared.activity.changes();
    }

    /** Waits in real time for a condition on the sandbox's own state, testing it after each change. */
    public void await(Duration timeout, BooleanSupplier condition) {
        if (!shared.activity.await(timeout, condition)) {
            throw new IllegalStateException("Still waiting after " + timeout + "; violations: " + violations());
        }
    }

    @Override
    public void close() {
        shared.sockets.close();
        http.close();
    }

    private String origin() {
        return http.origin();
    }
}
