package qboard.web;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** One of this machine's addresses, and the name of the interface that has it. */
record NetworkAddress(InetAddress address, String device) {
    private static final Pattern TUNNEL_OR_CONTAINER =
            Pattern.compile("(tun|tap|wg|tailscale|zt|ppp|ww|docker|podman|cni|br-|virbr|lxc|lxd|veth|vbox|vmnet).*");

    /** The address that a phone is likeliest to reach now; empty while the machine is on no network. */
    static Optional<InetAddress> forPhones() {
        List<NetworkAddress> found = new ArrayList<>();
        try {
            List<NetworkInterface> devices = Collections.list(NetworkInterface.getNetworkInterfaces());
            devices.sort(Comparator.comparingInt(NetworkInterface::getIndex));
            for (NetworkInterface device : devices) {
                // One whose cable is out keeps its address, but is not up.
                if (device.isUp() && !device.isLoopback()) {
                    device.inetAddresses()
                            .filter(Inet4Address.class::isInstance)
                            .forEach(address -> found.add(new NetworkAddress(address, device.getName())));
                }
            }
        } catch (SocketException noneOrJustGone) {
            return Optional.empty();
        }
        return best(found);
    }

    static Optional<InetAddress> best(List<NetworkAddress> addresses) {
        return addresses.stream()
                .min(Comparator.comparingInt(NetworkAddress::remoteness))
                .map(NetworkAddress::address);
    }

    /** Phones are on the Wi-Fi, which may be our own hotspot. A link-local address means that DHCP has not answered. */
    private int remoteness() {
        if (address.isLinkLocalAddress()) {
            return 3;
        }
        if (TUNNEL_OR_CONTAINER.matcher(device).matches()) {
            return 2;
        }
        return device.startsWith("wl") ? 0 : 1;
    }
}
