package dev.studyhall.core.group;

import dev.studyhall.platform.database.Tx;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;

/** Reads the questions that channels have had. The SQL function {@code showings} says where that can be. */
public final class ChannelShowingQuery {
    private final Handle handle;
    private final String workspace;

    public ChannelShowingQuery(Tx tx, String workspace) {
        this.handle = tx.handle();
        this.workspace = workspace;
    }

    /** Empty for a private showing. */
    public Optional<ChannelShowing> find(UUID id) {
        return select("s.id = ?", id).stream().findFirst();
    }

    /** Newest first. */
    public List<ChannelShowing> of(Collection<Long> questionIds) {
        return select("question_id = any(?) order by made_at desc", questionIds.toArray(Long[]::new));
    }

    private List<ChannelShowing> select(String condition, Object value) {
        return handle.select("""
                        select s.*, local_date as date, option_order as order, g.channel_id as channel
                        from showings(?) s join groups g on g.id = s.group_id where group_id is not null and\s""" + condition, workspace, value)
                .map(ConstructorMapper.of(ChannelShowing.class))
                .list();
    }
}
