package qboard.remote;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.stream.IntStream;
import javax.net.SocketFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.eclipse.paho.mqttv5.client.IMqttToken;
import org.eclipse.paho.mqttv5.client.MqttCallback;
import org.eclipse.paho.mqttv5.client.MqttClient;
import org.eclipse.paho.mqttv5.client.MqttClientException;
import org.eclipse.paho.mqttv5.client.MqttConnectionOptions;
import org.eclipse.paho.mqttv5.client.MqttDisconnectResponse;
import org.eclipse.paho.mqttv5.client.MqttToken;
import org.eclipse.paho.mqttv5.client.persist.MemoryPersistence;
import org.eclipse.paho.mqttv5.common.MqttException;
import org.eclipse.paho.mqttv5.common.MqttMessage;
import org.eclipse.paho.mqttv5.common.packet.MqttProperties;
import org.eclipse.paho.mqttv5.common.packet.MqttReturnCode;
import org.eclipse.paho.mqttv5.common.util.MqttTopicValidator;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qboard.config.BrokerSettings;
import qboard.text.Sha256;
import qboard.text.TextReader;
import qboard.threads.Threads;
import qboard.web.Token;

/** One MQTT session, from connecting until the line is lost. Each has a client of its own, so that nothing is left over. */
final class Connection implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Connection.class);
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final int MAX_PASSWORD = 1_000;

    /** The most that MQTT allows. Left to itself, Mosquitto drops what it has kept past the first thousand topics. */
    private static final int MAX_IN_FLIGHT = 65_535;

    /** It would print a stack trace for each lost line, which we tell of ourselves. Only a logger that is held keeps its level. */
    private static final java.util.logging.Logger CLIENTS_LOG = java.util.logging.Logger.getLogger("org.eclipse.paho");

    static {
        CLIENTS_LOG.setLevel(Level.OFF);
    }

    /** The line is sound, but the login may not use a topic. */
    static final class Denied extends IOException {
        private static final long serialVersionUID = 1L;

        Denied() {
            super("it denies this login the topics under qboard/");
        }
    }

    private interface Call<T> {
        T make() throws MqttException;
    }

    private final MqttClient client;

    /** Counts each message as it comes and again once it is heard, so it is odd meanwhile. */
    private final AtomicLong hearing = new AtomicLong();

    /** The broker empties the topic {@code will} if the line is lost. The callbacks are called by other threads. */
    Connection(BrokerSettings settings, Optional<String> will, Consumer<Channel.Heard> heard, Runnable lost)
            throws IOException, GeneralSecurityException {
        MqttConnectionOptions options = options(settings);
        will.ifPresent(topic -> options.setWill(topic, retained(new byte[0], Optional.empty())));
        // With the same name it displaces a dead connection at once, whose will would otherwise come a minute late.
        String name = "qboard" + will.map(Sha256::of).orElseGet(Token::fresh).substring(0, 16);
        client = call(() -> new MqttClient(settings.url().orElseThrow().toString(), name, new MemoryPersistence()));
        client.setTimeToWait(PATIENCE.toMillis());
        client.setCallback(new Callback(heard, lost, hearing));
        try {
            client.connect(options);
        } catch (MqttException e) {
            close();
            throw new IOException(e);
        }
    }

    static boolean matches(String filter, String topic) {
        return MqttTopicValidator.isMatched(filter, topic);
    }

    void requireOpen() throws IOException {
        if (!client.isConnected()) {
            throw new IOException("the connection was lost");
        }
    }

    void subscribe(List<String> filters) throws IOException {
        for (String filter : filters) {
            requireGranted(call(() -> client.subscribe(filter, 1)).getReasonCodes());
        }
    }

    void unsubscribe(List<String> filters) throws IOException {
        for (String filter : filters) {
            call(() -> {
                client.unsubscribe(filter);
                return filter;
            });
        }
    }

    /** Returns once the broker has it. */
    void retain(String topic, byte[] payload, Optional<Duration> life) throws IOException {
        MqttToken sent = call(() -> {
            MqttToken token = client.getTopic(topic).publish(retained(payload, life));
            await(token);
            return token;
        });
        requireGranted(sent.getReasonCodes());
    }

    /** The answer queues behind all that is being heard, so only silence counts against the broker. */
    private void await(MqttToken token) throws MqttException {
        while (true) {
            long before = hearing.get();
            try {
                token.waitForCompletion(PATIENCE.toMillis());
                return;
            } catch (MqttException e) {
                boolean busy = hearing.get() != before || before % 2 == 1;
                if (!busy || e.getReasonCode() != MqttClientException.REASON_CODE_CLIENT_TIMEOUT) {
                    throw e;
                }
            }
        }
    }

    private static MqttMessage retained(byte[] payload, Optional<Duration> life) {
        MqttProperties properties = new MqttProperties();
        life.map(Duration::toSeconds).ifPresent(properties::setMessageExpiryInterval);
        return new MqttMessage(payload, 1, true, properties);
    }

    private static <T> T call(Call<T> call) throws IOException {
        try {
            return call.make();
        } catch (MqttException e) {
            throw new IOException(e);
        }
    }

    private static void requireGranted(int @Nullable [] reasons) throws Denied {
        if (reasons != null
                && IntStream.of(reasons).anyMatch(reason -> reason >= MqttReturnCode.RETURN_CODE_UNSPECIFIED_ERROR)) {
            throw new Denied();
        }
    }

    private static MqttConnectionOptions options(BrokerSettings settings) throws IOException, GeneralSecurityException {
        MqttConnectionOptions options = new MqttConnectionOptions();
        options.setConnectionTimeout((int) PATIENCE.toSeconds());
        options.setKeepAliveInterval(2 * Broker.REPEAT_SECONDS);
        options.setReceiveMaximum(MAX_IN_FLIGHT);
        // The broker then drops anything larger, which would fill our memory before we could refuse it.
        options.setMaximumPacketSize(2L * Envelopes.MAX_BYTES);
        settings.user().ifPresent(options::setUserName);
        if (settings.passwordFile().isPresent()) {
            try (TextReader text = TextReader.open(settings.passwordFile().get())) {
                options.setPassword(text.readAll(MAX_PASSWORD).strip().getBytes(StandardCharsets.UTF_8));
            }
        }
        if (settings.caFile().isPresent()
                && settings.url().orElseThrow().getScheme().equals("ssl")) {
            options.setSocketFactory(trusting(settings.caFile().get()));
        }
        return options;
    }

    private static SocketFactory trusting(Path caFile) throws IOException, GeneralSecurityException {
        KeyStore trusted = KeyStore.getInstance(KeyStore.getDefaultType());
        trusted.load(null, null);
        try (InputStream pem = new FileInputStream(caFile.toFile())) {
            for (Certificate certificate :
                    CertificateFactory.getInstance("X.509").generateCertificates(pem)) {
                trusted.setCertificateEntry("ca" + trusted.size(), certificate);
            }
        }
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(trusted);
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(null, trust.getTrustManagers(), null);
        return tls.getSocketFactory();
    }

    @Override
    public void close() {
        try {
            if (client.isConnected()) {
                client.disconnectForcibly(0, 1_000);
            }
            client.close(true);
        } catch (MqttException e) {
            LOG.debug("The connection did not close cleanly", e);
        }
    }

    private record Callback(Consumer<Channel.Heard> heard, Runnable lost, AtomicLong hearing) implements MqttCallback {
        /** The client would hang up on a fault, and a retained message would then do it again and again. */
        @Override
        public void messageArrived(String topic, MqttMessage arrived) {
            Optional<Duration> left = Optional.ofNullable(arrived.getProperties())
                    .map(MqttProperties::getMessageExpiryInterval)
                    .map(Duration::ofSeconds);
            hearing.incrementAndGet();
            try {
                heard.accept(new Channel.Heard(topic, arrived.getPayload(), !arrived.isRetained(), left));
            } catch (RuntimeException e) {
                Threads.report(e);
            } finally {
                hearing.incrementAndGet();
            }
        }

        @Override
        public void disconnected(MqttDisconnectResponse response) {
            lost.run();
        }

        @Override
        public void mqttErrorOccurred(MqttException fault) {
            LOG.debug("The broker reports a fault", fault);
        }

        @Override
        public void deliveryComplete(IMqttToken token) {}

        @Override
        public void connectComplete(boolean again, String server) {}

        @Override
        public void authPacketArrived(int reason, MqttProperties properties) {}
    }
}
