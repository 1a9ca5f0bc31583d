import { z } from "zod";
import { onField, requiredLine, secret } from "../fields";

const MIN_PASSWORD_LENGTH = 8;

export const emailField = requiredLine("Email", 254)
  .transform((email) => email.toLowerCase())
  .refine((email) => /^[^\s@<>(),;:"\\[\]]+@[^\s@<>(),;:"\\[\]]+\.[^\s@<>(),;:"\\[\].]{2,}$/.test(email), {
    message: "Enter an email address such as name@example.com.",
  });

export const usernameField = requiredLine("Username", 40)
  .refine((name) => /^[a-z0-9]([\w.-]*\w)?$/i.test(name), {
    message:
      "Username can use letters (a to z), numbers, dots, hyphens and underscores, with a letter or number at each end.",
  })
  // Remix reads a URL that ends in ".data" as a request for a page's data.
  .refine((name) => !/\.data$/i.test(name), "Username cannot end in “.data”.");

export function newPassword(label: string) {
  return secret(label)
    .refine((password) => password !== "", `${label} is required.`)
    .refine((password) => Array.from(password).length >= MIN_PASSWORD_LENGTH, {
      message: `${label} must be at least ${MIN_PASSWORD_LENGTH} characters long.`,
    });
}

export const registration = z.object({ username: usernameField, email: emailField, password: newPassword("Password") });

export const registrationForm = registration
  .extend({ password_confirmation: secret("Confirm Password") })
  .refine(
    (form) => form.password === form.password_confirmation,
    onField("password_confirmation", "Passwords do not match."),
  );

export const loginForm = z.object({
  email_or_username: requiredLine("Email or Username", 254),
  password: secret("Password").refine(Boolean, "Password is required."),
});

export type Registration = z.output<typeof registration>;
export type Login = z.output<typeof loginForm>;

const NEW_PASSWORDS_DIFFER = onField("new_password_confirmation", "New passwords do not match.");

function confirmsNewPassword(form: { new_password: string; new_password_confirmation: string }): boolean {
  return form.new_password === form.new_password_confirmation;
}

export const passwordChangeForm = z
  .object({
    current_password: secret("Current password").refine(Boolean, "Current password is required."),
    new_password: newPassword("New password"),
    new_password_confirmation: secret("Confirm New Password"),
  })
  .refine(confirmsNewPassword, NEW_PASSWORDS_DIFFER);

const currentPassword = passwordChangeForm.shape.current_password;

export const emailChangeForm = z.object({ email: emailField, current_password: currentPassword });

export const accountDeletionForm = z.object({ current_password: currentPassword });

export const resetRequestForm = loginForm.pick({ email_or_username: true });

export const passwordResetForm = z
  .object({ new_password: newPassword("New password"), new_password_confirmation: secret("Confirm New Password") })
  .refine(confirmsNewPassword, NEW_PASSWORDS_DIFFER);
