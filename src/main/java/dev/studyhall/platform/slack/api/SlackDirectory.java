package dev.studyhall.platform.slack.api;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.slack.api.methods.Methods;
import com.slack.api.methods.SlackApiTextResponse;
import com.slack.api.methods.request.users.UsersConversationsRequest;
import com.slack.api.methods.request.users.UsersListRequest;
import com.slack.api.methods.response.conversations.ConversationsInfoResponse;
import com.slack.api.model.Conversation;
import com.slack.api.model.ConversationType;
import com.slack.api.model.User;
import dev.studyhall.platform.Directory;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Looks up people and channels in Slack. */
public final class SlackDirectory implements Directory {
    /** Also how long a former admin keeps their power. */
    private static final Duration MEMORY = Duration.ofMinutes(1);

    /** For one workspace. A click waits for these on the transport's threads, which all workspaces share. */
    private static final int AT_ONCE = 24;

    /** Under the 20 a minute that Slack allows, so that a search for admins can always finish. */
    private static final int MEMBER_PAGES = 15;

    /** Half of what Slack allows in a minute. */
    private static final int SINGLE_LOOKUPS = 50;

    private final WorkspaceApi api;
    private final LoadingCache<String, Semaphore> asking =
            Caffeine.newBuilder().weakValues().build(workspace -> new Semaphore(AT_ONCE));
    private final Cache<Member, Profile> profiles;
    private final Cache<Member, Set<String>> channels;

    public SlackDirectory(WorkspaceApi api, Clock clock) {
        this.api = api;
        this.profiles = memory(clock);
        this.channels = memory(clock);
    }

    @Override
    public Profile profile(Member member) {
        // Not loaded inside the cache, where a call that hangs would block other members' entries too.
        Profile profile = profiles.getIfPresent(member);
        if (profile == null) {
            profile = lookUp(member);
            profiles.put(member, profile);
        }
        return profile;
    }

    @Override
    public List<String> admins(String workspace, int limit) {
        return users(workspace, user -> !user.isDeleted() && isAdminOf(workspace, user), limit).stream()
                .map(User::getId)
                .toList();
    }

    @Override
    public Map<String, String> names(String workspace, Set<String> members) {
        Map<String, String> names = new HashMap<>();
        users(workspace, user -> members.contains(user.getId()), members.size())
                .forEach(user -> names.put(user.getId(), name(user)));
        // The list has no guests from other organisations.
        for (String id : members.stream()
                .filter(id -> !names.containsKey(id))
                .limit(SINGLE_LOOKUPS)
                .toList()) {
            api.call(workspace, Methods.USERS_INFO, slack -> slack.usersInfo(request -> request.user(id)))
                    .ok()
                    .ifPresent(found -> names.put(id, name(found.getUser())));
        }
        return names;
    }

    private static String name(User user) {
        return Stream.of(
                        user.getProfile() == null ? null : user.getProfile().getDisplayName(),
                        user.getRealName(),
                        user.getName())
                .filter(name -> name != null && !name.isBlank())
                .findFirst()
                .orElse(user.getId());
    }

    private List<User> users(String workspace, Predicate<User> wanted, int limit) {
        List<User> found = new ArrayList<>();
        String cursor = null;
        for (int pages = 0; pages < MEMBER_PAGES && found.size() < limit; pages++) {
            var request = UsersListRequest.builder().limit(1_000).cursor(cursor).build();
            var result = api.call(workspace, Methods.USERS_LIST, slack -> slack.usersList(request));
            var page = result.ok().orElse(null);
            if (page == null && result.failure().kind() != Result.Kind.REFUSED) {
                throw unanswered();
            }
            if (page == null) {
                break;
            }
            page.getMembers().stream().filter(wanted).forEach(found::add);
            cursor = page.getResponseMetadata() == null
                    ? null
                    : page.getResponseMetadata().getNextCursor();
            if (cursor == null || cursor.isEmpty()) {
                break;
            }
        }
        return found.stream().limit(limit).toList();
    }

    @Override
    public void enter(String workspace, String channel) {
        Result<ConversationsInfoResponse> info = ask(
                workspace,
                Methods.CONVERSATIONS_INFO,
                slack -> slack.conversationsInfo(request -> request.channel(channel)));
        Conversation found =
                info.ok().map(ConversationsInfoResponse::getChannel).orElse(null);
        if (found != null && found.isMember() && !found.isArchived()) {
            return;
        }
        Result<?> joined = found == null
                ? info
                : ask(
                        workspace,
                        Methods.CONVERSATIONS_JOIN,
                        slack -> slack.conversationsJoin(request -> request.channel(channel)));
        if (joined.ok().isPresent()) {
            return;
        }
        if (joined.failure().kind() != Result.Kind.REFUSED) {
            throw unanswered();
        }
        throw joined.failure().error().equals("is_archived")
                ? new MemberException("This channel is archived. Unarchive it, then try again.")
                : new MemberException("I'm not in this channel yet. Type `/invite @Studyhall` here, then try again.");
    }

    private Profile lookUp(Member member) {
        var result = ask(
                member.workspace(), Methods.USERS_INFO, slack -> slack.usersInfo(request -> request.user(member.id())));
        if (result.ok().isEmpty()) {
            if (result.failure().kind() != Result.Kind.REFUSED) {
                throw unanswered();
            }
            return new Profile(null, false);
        }
        User user = result.ok().get().getUser();
        ZoneId zone = ZoneId.getAvailableZoneIds().contains(user.getTz()) ? ZoneId.of(user.getTz()) : null;

        return new Profile(zone, isAdminOf(member.workspace(), user));
    }

    /** An admin of another organisation, met in a shared channel, is not one of ours. */
    private static boolean isAdminOf(String workspace, User user) {
        return (user.isAdmin() || user.isOwner()) && belongsTo(user, workspace);
    }

    /** On Enterprise Grid, {@code team_id} can be absent, or name another of the member's workspaces. */
    private static boolean belongsTo(User user, String workspace) {
        User.EnterpriseUser grid = user.getEnterpriseUser();
        List<String> teams = grid == null ? null : grid.getTeams();
        return workspace.equals(user.getTeamId()) || (teams != null && teams.contains(workspace));
    }

    private <T extends SlackApiTextResponse> Result<T> ask(String workspace, String method, SlackApi.Call<T> call) {
        Semaphore free = asking.get(workspace);
        if (!free.tryAcquire()) {
            throw unanswered();
        }
        try {
            return api.callQuickly(workspace, method, call);
        } finally {
            free.release();
        }
    }

    private static MemberException unanswered() {
        return new MemberException("Slack did not answer me in time, so nothing was changed. Try again in a moment.");
    }

    @Override
    public Set<String> channels(Member member) {
        Set<String> ids = channels.getIfPresent(member);
        if (ids == null) {
            ids = listChannels(member);
            channels.put(member, ids);
        }
        return ids;
    }

    private Set<String> listChannels(Member member) {
        Set<String> ids = new HashSet<>();
        String cursor = null;
        do {
            var request = UsersConversationsRequest.builder()
                    .user(member.id())
                    .types(List.of(ConversationType.PUBLIC_CHANNEL, ConversationType.PRIVATE_CHANNEL))
                    .excludeArchived(true)
                    .limit(999)
                    .cursor(cursor)
                    .build();
            var page = ask(member.workspace(), Methods.USERS_CONVERSATIONS, slack -> slack.usersConversations(request))
                    .ok()
                    .orElseThrow(SlackDirectory::unanswered);
            page.getChannels().forEach(channel -> ids.add(channel.getId()));
            cursor = page.getResponseMetadata() == null
                    ? null
                    : page.getResponseMetadata().getNextCursor();
        } while (cursor != null && !cursor.isEmpty());
        return Set.copyOf(ids);
    }

    private static <T> Cache<Member, T> memory(Clock clock) {
        return Caffeine.newBuilder()
                .ticker(() -> TimeUnit.MILLISECONDS.toNanos(clock.millis()))
                .expireAfterWrite(MEMORY)
                .maximumSize(10_000)
                .build();
    }
}
