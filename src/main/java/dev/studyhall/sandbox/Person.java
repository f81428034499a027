package dev.studyhall.sandbox;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.blockkit.Control;
import dev.studyhall.sandbox.client.ControlFinder;
import dev.studyhall.sandbox.client.FileInputs;
import dev.studyhall.sandbox.client.InputValues;
import dev.studyhall.sandbox.client.Interactions;
import dev.studyhall.sandbox.client.ModalSubmissions;
import dev.studyhall.sandbox.client.PersonInbox;
import dev.studyhall.sandbox.client.ViewStack;
import dev.studyhall.sandbox.events.Ack;
import dev.studyhall.sandbox.files.SlackFile;
import dev.studyhall.sandbox.install.OAuth;
import java.net.URI;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A member of the workspace, at their client. An action blocks until the app acknowledges it or three seconds pass,
 * and throws when a real client would not allow it. It applies to the newest version of the surface it is given.
 */
public final class Person {
    public enum Role {
        MEMBER,
        ADMIN,
        OWNER
    }

    /** What stays the same in every workspace where the person appears. */
    public record Account(String id, String name, Role role, String teamId) {}

    /** {@code homeTeamId} is what {@code users.info} gives as {@code team_id}, if anything */
    public record GridMembership(@Nullable String homeTeamId) {}

    private final Workspace workspace;
    private final Interactions interactions;
    private final ModalSubmissions submissions;
    private final Account account;
    private final PersonInbox inbox;
    private final ViewStack views;
    private volatile ZoneId zone;
    private volatile @Nullable GridMembership grid;

    Person(Workspace workspace, Account account, ZoneId zone) {
        this.workspace = workspace;
        this.interactions = workspace.interactions;
        this.submissions = workspace.submissions;
        this.account = account;
        this.zone = zone;
        this.inbox = new PersonInbox(workspace, account.id());
        this.views = new ViewStack(workspace, account);
    }

    public String id() {
        return account.id();
    }

    public String name() {
        return account.name();
    }

    public Role role() {
        return account.role();
    }

    /** For a guest, that of their own workspace. */
    public String teamId() {
        return account.teamId();
    }

    public boolean isGuest() {
        return !teamId().equals(workspace.teamId());
    }

    public ZoneId zone() {
        return zone;
    }

    public void moveTo(ZoneId newZone) {
        zone = newZone;
    }

    /** From now on {@code users.info} gives this team or none, and lists their workspaces under {@code enterprise_user}. */
    public void joinGrid(@Nullable String homeTeamId) {
        grid = new GridMembership(homeTeamId);
    }

    /** The shared top-level messages and this person's ephemerals, oldest first. */
    public List<Message> sees(Channel channel) {
        if (!channel.isOpenTo(this)) {
            return List.of();
        }
        return Stream.concat(
                        channel.messages().stream(),
                        ephemerals(channel).stream().filter(Message::isTopLevel))
                .sorted(Comparator.comparing(Message::ts))
                .toList();
    }

    public List<Message> ephemerals(Channel channel) {
        return inbox.ephemerals(channel);
    }

    public Channel botChat() {
        return workspace.directory.botChat(this);
    }

    public List<Message> directMessages() {
        return botChat().messages();
    }

    /** The direct messages and mentions that reached this person, as first posted. Edits and ephemerals are silent. */
    public List<Message> notifications() {
        return inbox.notifications();
    }

    /** The top of the stack. */
    public Optional<View> modal() {
        return views.top();
    }

    public Optional<View> home() {
        return views.home();
    }

    /** The newest version of a surface, if this person can see it now. */
    public Optional<Surface> surface(String surfaceId) {
        return interactions.find(this, surfaceId);
    }

    /** What this person's controls hold, in the shape of {@code state.values}. */
    public JsonNode inputs(Surface surface) {
        return workspace.drafts.state(id(), current(surface)).path("values");
    }

    /** Loses ephemerals, modals and unsent input. */
    public void reload() {
        inbox.dropEphemerals();
        views.closeAll();
        workspace.drafts.discardAllOf(id());
        workspace.activity.changed();
    }

    /** Presses Allow on an authorize URL. Returns where the browser goes next, without going there. */
    public URI allowInstall(URI authorizeUrl) {
        return workspace.shared.oauth.decide(this, authorizeUrl, OAuth.Decision.ALLOW);
    }

    /** As an Enterprise Grid admin who picks the whole organisation. */
    public URI allowOrgInstall(URI authorizeUrl) {
        return workspace.shared.oauth.decide(this, authorizeUrl, OAuth.Decision.ALLOW_ORG_WIDE);
    }

    public URI denyInstall(URI authorizeUrl) {
        return workspace.shared.oauth.decide(this, authorizeUrl, OAuth.Decision.DENY);
    }

    /** Runs a slash command. */
    public Ack type(Channel channel, String line) {
        return interactions.command(this, channel, line);
    }

    /** Adds an ordinary message to the history. The app hears only of a direct one. */
    public Message say(Channel channel, String text) {
        return interactions.say(this, channel, text);
    }

    public Ack openHome() {
        return interactions.openHome(this);
    }

    /** Clicks the first button with this label, and accepts its confirmation dialog if it has one. */
    public Ack click(Surface surface, String buttonLabel) {
        Surface now = current(surface);
        return interactions.press(this, now, ControlFinder.button(now, buttonLabel), UnaryOperator.identity());
    }

    public Ack clickAltered(Surface surface, String buttonLabel, Consumer<ObjectNode> editPayload) {
        Surface now = current(surface);
        return interactions.press(this, now, ControlFinder.button(now, buttonLabel), Interactions.editing(editPayload));
    }

    /** Clicks the snapshot itself, as a client does that has not caught up. */
    public Ack clickStale(Surface snapshot, String buttonLabel) {
        return interactions.press(
                this,
                interactions.requireWasVisible(this, snapshot),
                ControlFinder.button(snapshot, buttonLabel),
                UnaryOperator.identity());
    }

    public Ack press(Surface surface, String blockId, String actionId) {
        Surface now = current(surface);
        return interactions.press(this, now, ControlFinder.byId(now, blockId, actionId), UnaryOperator.identity());
    }

    /** Leaves exactly these checkboxes ticked across the surface. A radio group changes only if it offers one. */
    public void tick(Surface surface, String... optionLabels) {
        interactions.tick(this, surface, List.of(optionLabels));
    }

    /** Picks from the first menu that offers this option. */
    public Optional<Ack> choose(Surface surface, String optionLabel) {
        Surface now = current(surface);
        Control menu = ControlFinder.withOption(now, optionLabel);
        return interactions.enter(this, now, menu, InputValues.fromLabels(menu, optionLabel));
    }

    /** Options go by their text, people by id, dates as YYYY-MM-DD and times as HH:mm. No values clears the input. */
    public void fill(Surface surface, String inputLabel, String... values) {
        Surface now = current(surface);
        Control input = ControlFinder.input(now, inputLabel);
        interactions.enter(this, now, input, InputValues.fromLabels(input, values));
    }

    /** Sets a control, with options given by value. There is an ack only if the control reports its changes. */
    public Optional<Ack> enter(Surface surface, String blockId, String actionId, List<String> values) {
        Surface now = current(surface);
        return interactions.enter(this, now, ControlFinder.byId(now, blockId, actionId), values);
    }

    /** Adds a file of at most 10 MB to an input of the open modal. */
    public SlackFile attach(String inputLabel, String fileName, byte[] bytes) {
        View form = ModalSubmissions.top(this);
        return FileInputs.add(workspace, this, form, ControlFinder.input(form, inputLabel), fileName, bytes);
    }

    public SlackFile attach(Surface form, String blockId, String actionId, String fileName, byte[] bytes) {
        Surface now = current(form);
        return FileInputs.add(workspace, this, now, ControlFinder.byId(now, blockId, actionId), fileName, bytes);
    }

    public void detach(String fileId) {
        FileInputs.remove(workspace, this, ModalSubmissions.top(this), fileId);
    }

    public Ack submit() {
        return submissions.submit(this, UnaryOperator.identity());
    }

    public Ack submitAltered(Consumer<ObjectNode> editPayload) {
        return submissions.submit(this, Interactions.editing(editPayload));
    }

    public void closeModal() {
        submissions.close(this);
    }

    @Override
    public String toString() {
        return name();
    }

    public Workspace workspace() {
        return workspace;
    }

    Account account() {
        return account;
    }

    public Optional<GridMembership> grid() {
        return Optional.ofNullable(grid);
    }

    public PersonInbox inbox() {
        return inbox;
    }

    public ViewStack views() {
        return views;
    }

    private Surface current(Surface snapshot) {
        return interactions.current(this, snapshot);
    }
}
