// Swagger UI fills every form field with a made-up value, and sends it. Optional ones must start blank.
function blankOptionalFields({ properties, required = [] }) {
  for (const [name, field] of Object.entries(properties)) {
    if (required.includes(name) || field.type === "boolean") continue;
    if (name === "model") continue; // optional only for a site's survey
    if (field.examples) field.description = `${field.description ?? ""} Example: \`${field.examples[0]}\``;
    field.examples = [field.type === "array" ? [] : ""];
  }
}

const spec = await (await fetch("openapi.json")).json();
for (const operation of Object.values(spec.paths).flatMap(Object.values)) {
  const form = operation.requestBody?.content["multipart/form-data"];
  if (form) blankOptionalFields(form.schema);
}
spec.servers = [{ url: new URL(".", location).href.replace(/\/$/, "") }];

SwaggerUIBundle({
  spec,
  dom_id: "#docs",
  deepLinking: true,
  displayOperationId: innerWidth > 720,
  defaultModelsExpandDepth: 0,
  validatorUrl: null,
});
