import ipaddr from "ipaddr.js";

/** What stands for one client. An IPv4 address is its own network, but an IPv6 customer has a whole prefix. */
export function networkOf(address: string, ipv6Prefix: 48 | 64): string {
  if (!ipaddr.IPv6.isValid(address)) return address;
  const parsed = ipaddr.IPv6.parse(address);
  return parsed.isIPv4MappedAddress()
    ? parsed.toIPv4Address().toString()
    : ipaddr.IPv6.networkAddressFromCIDR(`${address}/${ipv6Prefix}`).toString();
}
