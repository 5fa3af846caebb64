SwaggerUIBundle({
  url: new URL("openapi.json", location).href,
  dom_id: "#docs",
  deepLinking: true,
  displayOperationId: true,
  defaultModelsExpandDepth: 0,
  validatorUrl: null,
});
