import { readInbox } from "~/domain/messages/contact.server";
import { endpoint } from "~/http/api.server";
import { forAdmins } from "~/http/audience.server";
import { json } from "~/http/json.server";

export const loader = endpoint({
  GET: forAdmins(() =>
    json(
      readInbox().map(({ ipAddress, isRead, createdAt, ...rest }) => ({
        ...rest,
        ip_address: ipAddress,
        is_read: isRead,
        created_at: createdAt,
      })),
    ),
  ),
});

export const action = loader;
