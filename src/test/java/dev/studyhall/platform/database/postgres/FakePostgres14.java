package dev.studyhall.platform.database.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;

/** Speaks just enough of the wire protocol to pass for PostgreSQL 14, which the build does not carry. */
final class FakePostgres14 implements AutoCloseable {
    private final ServerSocket listener;

    FakePostgres14() throws IOException {
        listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
    }

    int port() {
        return listener.getLocalPort();
    }

    void acceptOneLogin() {
        new Thread(this::converse).start();
    }

    private void converse() {
        try (Socket client = listener.accept()) {
            var in = new DataInputStream(client.getInputStream());
            var out = new DataOutputStream(client.getOutputStream());
            in.skipNBytes(in.readInt() - Integer.BYTES);
            send(out, 'R', "\0\0\0\0");
            send(out, 'S', "server_version\0" + "14.9\0");
            send(out, 'Z', "I");
            for (int type = in.read(); type != 'X' && type != -1; type = in.read()) {
                in.skipNBytes(in.readInt() - Integer.BYTES);
                send(out, 'C', "SET\0");
                send(out, 'Z', "I");
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void send(DataOutputStream out, char type, String body) throws IOException {
        out.write(type);
        out.writeInt(body.length() + Integer.BYTES);
        out.write(body.getBytes(UTF_8));
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }
}
